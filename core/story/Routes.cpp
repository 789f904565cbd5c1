#include "core/story/Routes.h"

#include "core/base/Problem.h"
#include "core/road/Routing.h"
#include "core/story/Motion.h"
#include "core/story/Placing.h"

namespace twinlane {

namespace {

LanePlace placeOf(const LaneTrack &track, const RoadNetwork &network)
{
    const LaneNode &node = network.lanes()[track.lane];
    return {node.roadId, node.lane->id, track.s};
}

/// The lanes from the actor to a route that it is not on. Empty if no way leads there.
std::vector<LaneId> approachTo(const PlannedRoute &route, const Agent &actor, const RoadNetwork &network)
{
    const auto roadOf = [&](LaneId lane) { return network.lanes()[lane].roadId; };
    if (!actor.track || route.lanes.empty() || std::ranges::count(route.lanes, actor.place.road, roadOf) > 0)
        return {};
    return shortestRoute(network.lanes(), placeOf(*actor.track, network), placeOf(route.start, network))
        .value_or(Route())
        .lanes;
}

} // namespace

PlannedRoute planRoute(const Itinerary &itinerary, const World &world, std::optional<LaneTrack> from)
{
    const RoadNetwork &network = *world.network;
    PlannedRoute route{from.value_or(LaneTrack())};
    const std::size_t count = itinerary.waypoints.size();
    for (std::size_t i = 0; i < count + (itinerary.closed ? 1 : 0); ++i) {
        const Waypoint &waypoint = itinerary.waypoints[i % count];
        const std::string number = std::to_string(i % count + 1);
        const std::optional<LaneTrack> track = resolve(waypoint.position, world).track;
        if (!track)
            throw Refusal(Message("route.off-road", "waypoint %1 of the route is not on a road"), {},
                          {number});
        if (from) {
            const std::optional<Route> leg =
                findRoute(network.lanes(), placeOf(*from, network), placeOf(*track, network),
                          waypoint.strategy, world.seed + i);
            if (!leg)
                throw Refusal(
                    Message("story.no-route",
                            "the route does not connect: no way leads to waypoint %1 with the traffic"),
                    {}, {number});
            route.lanes.insert(route.lanes.end(), leg->lanes.begin(), leg->lanes.end());
        } else {
            route.start = network.lanes()[track->lane].leadsTo(track->towards) ? *track : track->reversed();
        }
        from = track;
    }
    return route;
}

Started start(const RouteAction &action, const Cue &cue, World &world)
{
    Agent &actor = world[cue.actor];
    const Itinerary &itinerary = action.itinerary;
    // A route that is assigned starts at its first waypoint, wherever the entity is or will be put.
    const std::optional<LaneTrack> from =
        itinerary.waypoints.size() == 1 ? std::optional(requireTrack(actor)) : std::nullopt;
    const PlannedRoute route =
        itinerary.waypoints.empty() ? PlannedRoute() : planRoute(itinerary, world, from);
    actor.route = approachTo(route, actor, *world.network);
    actor.route.insert(actor.route.end(), route.lanes.begin(), route.lanes.end());
    actor.lap = itinerary.closed ? route.lanes : std::vector<LaneId>();
    actor.whim.reset();
    if (itinerary.waypoints.empty())
        actor.whim.emplace(~world.seed, cue.actor.index()); // Ambient agents draw from the seed itself.
    return std::nullopt;
}

} // namespace twinlane
