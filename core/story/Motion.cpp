#include "core/story/Motion.h"

#include "core/base/Overloaded.h"
#include "core/base/Problem.h"
#include "core/road/Routing.h"
#include "core/story/Placing.h"

namespace twinlane {

namespace {

LanePlace placeOf(const LaneTrack &track, const RoadNetwork &network)
{
    const LaneNode &node = network.lanes()[track.lane];
    return {node.roadId, node.lane->id, track.s};
}

std::vector<LaneId> planRoute(const RouteAction &action, const Agent &agent, const World &world)
{
    const RoadNetwork &network = *world.network;
    std::vector<LaneId> lanes;
    // A route that is assigned starts at its first waypoint, wherever the entity is or will be put.
    std::optional<LanePlace> from;
    if (action.waypoints.size() == 1)
        from = placeOf(requireTrack(agent), network);
    for (const Position &waypoint : action.waypoints) {
        const std::optional<LaneTrack> track = resolve(waypoint, world).track;
        const std::optional<Route> leg =
            track && from ? shortestRoute(network.lanes(), *from, placeOf(*track, network)) : std::nullopt;
        if (!track || (from && !leg))
            throw Refusal(Message("story.no-route", "no route leads to the waypoint with the traffic"), {});
        if (leg)
            lanes.insert(lanes.end(), leg->lanes.begin(), leg->lanes.end());
        from = placeOf(*track, network);
    }
    return lanes;
}

} // namespace

Domains domainsOf(const Action &action)
{
    return std::visit(Overloaded{
                          [](const SpeedAction &) { return Domains{.longitudinal = true}; },
                          [](const LongitudinalDistanceAction &) { return Domains{.longitudinal = true}; },
                          [](const TeleportAction &) { return Domains{.lateral = true}; },
                          [](const LaneChangeAction &) { return Domains{.lateral = true}; },
                          [](const LaneOffsetAction &) { return Domains{.lateral = true}; },
                          [](const FollowTrajectoryAction &follow) {
                              return Domains{.longitudinal = follow.timing.has_value(), .lateral = true};
                          },
                          [](const auto &) { return Domains{}; },
                      },
                      action);
}

std::optional<Motion> start(const Action &action, const Cue &cue, World &world)
{
    using Result = std::optional<Motion>;
    return std::visit(Overloaded{
                          [](const Ignored &) { return Result(); },
                          [](const ControllerAction &) { return Result(); },
                          [&](const TeleportAction &teleport) {
                              world[cue.actor].placeAt(*world.network, resolve(teleport.position, world));
                              return Result();
                          },
                          [&](const RouteAction &route) {
                              world[cue.actor].route = planRoute(route, world[cue.actor], world);
                              return Result();
                          },
                          [&](const auto &lasting) { return start(lasting, cue, world); },
                      },
                      action);
}

} // namespace twinlane
