#include "core/world/Measure.h"

#include "core/world/Footprint.h"

#include <queue>

#include <set>
#include <tuple>

namespace twinlane {

namespace {

/// A road reached from the starting road, with its s expressed in the starting road's: origin + sense * s.
struct Reached {
    double distance = 0.0;
    RoadId road;
    End exit = End::Finish;
    double origin = 0.0;
    int sense = 1;

    auto operator<=>(const Reached &) const = default;
};

std::optional<Reached> reach(const RoadNetwork &network, RoadId start, double s, RoadId goal, double goalS)
{
    // On one road, only a ring can offer a shorter way than the direct one.
    const double direct = std::abs(goalS - s);
    if (start == goal && 2 * direct <= network.road(start).length)
        return Reached{.road = goal};
    const LaneGraph &graph = network.lanes();
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> queue;
    std::set<std::pair<RoadId, End>> left;
    for (const End exit : {End::Start, End::Finish})
        queue.push({std::abs(network.road(start).sAt(exit) - s), start, exit});
    std::optional<Reached> best = start == goal ? std::optional(Reached{.road = goal}) : std::nullopt;
    double shortest = best ? direct : infinity;
    while (!queue.empty() && queue.top().distance < std::min(shortest, maxRoadDistance)) {
        const Reached here = queue.top();
        queue.pop();
        if (!left.emplace(here.road, here.exit).second)
            continue;
        const Road &road = network.road(here.road);
        const double joint = here.origin + here.sense * road.sAt(here.exit);
        for (const LaneId lane : graph.lanesOf(graph.endOf(here.road, here.exit))) {
            for (const LaneEnd &entry : graph[lane].joinsAt(here.exit)) {
                const Road &entered = *graph[entry.lane].road;
                const int sense = entry.end == here.exit ? -here.sense : here.sense;
                const Reached next{here.distance + entered.length, graph[entry.lane].roadId,
                                   opposite(entry.end), joint - sense * entered.sAt(entry.end), sense};
                const double toGoal = here.distance + std::abs(goalS - entered.sAt(entry.end));
                if (next.road != goal) {
                    queue.push(next);
                } else if (toGoal < shortest) {
                    shortest = toGoal;
                    best = next;
                }
            }
        }
    }
    return best;
}

/// Without `left`, which takes most of the time on a curve.
std::optional<RoadRelation> relateLengthwise(const RoadNetwork &network, const LaneTrack &from,
                                             const LaneTrack &to)
{
    const std::optional<Reached> road =
        reach(network, network.lanes()[from.lane].roadId, from.s, network.lanes()[to.lane].roadId, to.s);
    if (!road)
        return std::nullopt;
    return RoadRelation{(road->origin + road->sense * to.s - from.s) * from.sign(), 0.0, road->sense > 0};
}

/// An agent in the plane in which a distance is measured.
struct Figure {
    Pose pose;
    Box box;
    double speed = 0.0;
};

Figure figureOf(const Agent &agent, const Metric &metric)
{
    return {agent.pose, metric.freespace ? agent.body.box : Box(), agent.speed};
}

Separation separate(const Figure &from, const Figure &to, Vec2 forward, DistanceType type)
{
    const Vec2 origin = from.pose.position.xy();
    const Vec2 between = to.pose.position.xy() - origin;
    const Footprint own(from.pose, from.box);
    const Footprint other(to.pose, to.box);
    Vec2 axis = type == DistanceType::Lateral ? forward.left() : forward;
    double distance = own.along(axis, origin).gapTo(other.along(axis, origin));
    if (type == DistanceType::Euclidean) {
        distance = own.distanceTo(other);
        axis = between.length() > 0.0 ? between * (1 / between.length()) : forward;
    }
    const double approach =
        (direction(from.pose.heading) * from.speed - direction(to.pose.heading) * to.speed).dot(axis);
    return {distance, between.dot(axis) >= 0.0 ? approach : -approach, between.dot(forward) > 1e-6};
}

double yawFromS(const RoadNetwork &network, const Agent &agent, const LaneTrack &track)
{
    return agent.pose.heading - network.lanes()[track.lane].road->referenceAt(track.s).heading;
}

/// The length of the lane's centre line beside this much of the reference line.
double alongLane(const RoadNetwork &network, const Agent &agent, double ahead)
{
    const int chords = std::clamp(static_cast<int>(std::abs(ahead) / 4), 1, 64);
    LaneTrack track{agent.track->lane, agent.track->s, 0.0, agent.track->towards};
    std::vector<LaneId> route = agent.route;
    Pose last = pointOf(network, track).pose;
    double length = 0.0;
    for (int i = 0; i < chords; ++i) {
        if (!travel(network, track, ahead / chords, Along::ReferenceLine, route))
            return ahead;
        const Pose next = pointOf(network, track).pose;
        const double half = signedAngle(next.heading - last.heading) / 2;
        length += (next.position - last.position).xy().length() * (half == 0.0 ? 1.0 : half / std::sin(half));
        last = next;
    }
    return std::copysign(length, ahead);
}

Pose straightened(const SampledPath &path, const Pose &pose)
{
    const SampledPath::Foot foot = path.project(pose.position.xy());
    return {{foot.distance, foot.left, 0.0}, pose.heading - foot.heading};
}

} // namespace

int laneIdBeside(const RoadNetwork &network, const LaneTrack &track, const Agent &other)
{
    const LaneGraph &graph = network.lanes();
    LaneTrack theirs = *other.track;
    if (const LaneId holder =
            graph.beside(theirs.lane, lanesBetween(graph[theirs.lane].lane->id, other.place.lane)))
        theirs.lane = holder;
    const RoadRelation relation = relate(network, theirs, track).value_or(RoadRelation());
    std::vector<LaneId> noRoute;
    travel(network, theirs, relation.ahead, Along::ReferenceLine, noRoute);
    if (graph[theirs.lane].section == graph[track.lane].section)
        return graph[theirs.lane].lane->id;
    return relation.sameSense ? other.place.lane : -other.place.lane;
}

std::optional<RoadRelation> relate(const RoadNetwork &network, const LaneTrack &from, const LaneTrack &to)
{
    std::optional<RoadRelation> relation = relateLengthwise(network, from, to);
    if (!relation)
        return std::nullopt;
    // Linked roads meet at their centre lanes, not at their reference lines.
    const auto fromCenterLane = [&](const LaneTrack &track) {
        return lateralOf(network, track) - network.lanes()[track.lane].road->laneOffset.value(track.s);
    };
    relation->left =
        (fromCenterLane(to) * (relation->sameSense ? 1 : -1) - fromCenterLane(from)) * from.sign();
    return relation;
}

std::optional<Separation> measure(const RoadNetwork &network, const Agent &from, const Agent &to,
                                  const Metric &metric)
{
    if (!from.present || !to.present)
        return std::nullopt;
    Figure own = figureOf(from, metric);
    Figure other = figureOf(to, metric);
    // A straight line is the same in every coordinate system.
    if (metric.system == CoordinateSystem::Entity || metric.type == DistanceType::Euclidean)
        return separate(own, other, direction(from.pose.heading), metric.type);
    if (metric.system == CoordinateSystem::World)
        return separate(own, other, {1.0, 0.0}, metric.type);

    if (metric.system == CoordinateSystem::Trajectory && from.path) {
        own.pose = straightened(*from.path, from.pose);
        other.pose = straightened(*from.path, to.pose);
        return separate(own, other, {1.0, 0.0}, metric.type);
    }

    if (!from.track || !to.track)
        return std::nullopt;
    const std::optional<RoadRelation> relation = metric.type == DistanceType::Lateral
                                                     ? relate(network, *from.track, *to.track)
                                                     : relateLengthwise(network, *from.track, *to.track);
    if (!relation)
        return std::nullopt;
    // Lay both out as if the road were straight along x.
    const double turn = from.track->sign() > 0 ? 0.0 : pi;
    own.pose = {{}, yawFromS(network, from, *from.track) + turn};
    const double ahead =
        metric.system == CoordinateSystem::Lane ? alongLane(network, from, relation->ahead) : relation->ahead;
    other.pose = {{ahead, relation->left, 0.0},
                  yawFromS(network, to, *to.track) + turn + (relation->sameSense ? 0.0 : pi)};
    return separate(own, other, {1.0, 0.0}, metric.type);
}

} // namespace twinlane
