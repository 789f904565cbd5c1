#include "core/world/LaneTrack.h"

#include "core/road/CrossSection.h"
#include "core/road/Routing.h"

namespace twinlane {

namespace {

CrossSection cutAt(const LaneNode &node, double s)
{
    return {*node.road, *node.section, s};
}

double lateralIn(const CrossSection &cut, const LaneNode &node, const LaneTrack &track)
{
    return cut.span(node.lane->id).center() + track.left * track.sign();
}

/// The track's direction per metre of s, in the reference line's frame and seen from above.
Vec2 tangentOf(const CrossSection &cut, const LaneNode &node, double t)
{
    return {std::max(1.0 - cut.reference().curvature * cut.planDistance(t), 0.05),
            cut.centerSlope(node.lane->id)};
}

bool isOnRoute(const LaneGraph &graph, LaneId lane, const std::vector<LaneId> &route)
{
    return std::ranges::any_of(route, [&](LaneId step) { return graph[step].roadId == graph[lane].roadId; });
}

/// Where a lane ends in mid-road, or misses the route, the traveller goes on as a neighbouring lane does.
std::optional<LaneEnd> chooseEntry(const RoadNetwork &network, LaneTrack &track,
                                   const std::vector<LaneId> &route)
{
    const LaneGraph &graph = network.lanes();
    const LaneNode &node = graph[track.lane];
    const std::optional<LaneEnd> own = onwardFrom(graph, {track.lane, track.towards}, route);
    const bool atRoadEnd =
        node.section
        == (track.towards == End::Finish ? &node.road->sections.back() : &node.road->sections.front());
    const auto suits = [&](const std::optional<LaneEnd> &entry) {
        return entry && (route.empty() || !atRoadEnd || isOnRoute(graph, entry->lane, route));
    };
    if (suits(own) || (atRoadEnd && route.empty()))
        return own;
    for (const int by : {1, -1, 2, -2, 3, -3}) {
        const LaneId other = graph.beside(track.lane, node.lane->id > 0 ? -by : by);
        if (!other || graph[other].lane->type != node.lane->type
            || graph[other].leadsTo(track.towards) != node.leadsTo(track.towards))
            continue;
        if (const std::optional<LaneEnd> entry = onwardFrom(graph, {other, track.towards}, route);
            suits(entry)) {
            const double wanted = track.left - track.astray;
            track = measuredFrom(network, track, other);
            track.astray = track.left - wanted;
            return entry;
        }
    }
    return own;
}

bool enterNextLane(const RoadNetwork &network, LaneTrack &track, std::vector<LaneId> &route)
{
    const std::optional<LaneEnd> entry = chooseEntry(network, track, route);
    if (!entry)
        return false;
    const LaneGraph &graph = network.lanes();
    const LaneNode &next = graph[entry->lane];
    // A route that the traveller has yet to reach is kept.
    const auto rest = std::ranges::find(route, next.roadId, [&](LaneId id) { return graph[id].roadId; });
    if (rest != route.end() || isOnRoute(graph, track.lane, route))
        route.erase(route.begin(), rest);
    track = {entry->lane, next.section->sAt(entry->end), track.left, opposite(entry->end), track.astray};
    return true;
}

} // namespace

std::optional<LaneTrack> trackAt(const RoadNetwork &network, const LanePlace &place)
{
    if (place.lane == 0)
        return trackAt(network, place.road, place.s,
                       network.road(place.road).laneOffset.value(place.s) + place.offset);
    const LaneId lane = network.lanes().find(place);
    if (!lane)
        return std::nullopt;
    const LaneNode &node = network.lanes()[lane];
    const LaneTrack alongS{lane, place.s, place.offset, End::Finish};
    return node.road->runsAlongS(*node.lane) ? alongS : alongS.reversed();
}

std::optional<LaneTrack> trackAt(const RoadNetwork &network, RoadId road, double s, double t)
{
    const LaneSpan span = CrossSection(network.road(road), s).spanAt(t);
    if (span.lane->id == 0)
        return std::nullopt;
    return trackAt(network, {road, span.lane->id, s, t - span.center()});
}

std::optional<LaneTrack> trackUnder(const RoadNetwork &network, const Pose &pose, bool knowsHeight)
{
    const LocateHints hints{knowsHeight ? std::optional(pose.position.z) : std::nullopt, pose.heading};
    const std::optional<Located> found = network.index().locate(pose.position.xy(), hints, 0.0);
    const std::optional<LaneTrack> track = found ? trackAt(network, found->place) : std::nullopt;
    if (!track)
        return std::nullopt;
    return std::cos(pointOf(network, *track).pose.heading - pose.heading) >= 0.0 ? *track : track->reversed();
}

double lateralOf(const RoadNetwork &network, const LaneTrack &track)
{
    const LaneNode &node = network.lanes()[track.lane];
    return lateralIn(cutAt(node, track.s), node, track);
}

TrackPoint pointOf(const RoadNetwork &network, const LaneTrack &track, double yaw)
{
    const LaneNode &node = network.lanes()[track.lane];
    const CrossSection cut = cutAt(node, track.s);
    const double t = lateralIn(cut, node, track);
    const LaneSpan holder = cut.spanAt(t);
    const double relativeHeading = (tangentOf(cut, node, t) * track.sign()).angle() + yaw;
    return {cut.pose(t, relativeHeading), {node.roadId, holder.lane->id, track.s, t - holder.center()}};
}

LaneTrack measuredFrom(const RoadNetwork &network, const LaneTrack &track, LaneId lane)
{
    LaneTrack centered{lane, track.s, 0.0, track.towards};
    centered.left = (lateralOf(network, track) - lateralOf(network, centered)) * track.sign();
    return centered;
}

bool travel(const RoadNetwork &network, LaneTrack &track, double distance, Along along,
            std::vector<LaneId> &route)
{
    if (distance < 0.0) {
        LaneTrack backwards = track.reversed();
        std::vector<LaneId> noRoute;
        const bool arrived = travel(network, backwards, -distance, along, noRoute);
        track = backwards.reversed();
        return arrived;
    }

    // Both limits only matter for an absurd distance, or a ring of lanes without length.
    constexpr int maxStrides = 20'000;
    const double stride = std::max(1.0, distance / 2000);
    for (int count = 0; distance > 1e-12 && count < maxStrides; ++count) {
        const LaneNode &node = network.lanes()[track.lane];
        double metresPerS = 1.0;
        if (along == Along::OwnPath) {
            const CrossSection cut = cutAt(node, track.s);
            // As with a lane offset, a lane that shifts sideways adds that on top. Other players do the same.
            metresPerS = tangentOf(cut, node, lateralIn(cut, node, track)).x;
        }
        const double room =
            std::max((node.section->sAt(track.towards) - track.s) * track.sign(), 0.0) * metresPerS;
        const double moved = std::min({distance, stride, room});
        track.s =
            moved == room ? node.section->sAt(track.towards) : track.s + moved / metresPerS * track.sign();
        distance -= moved;
        if (moved == room && distance > 1e-12 && !enterNextLane(network, track, route))
            return false;
    }
    return true;
}

} // namespace twinlane
