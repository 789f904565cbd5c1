#include "core/story/Placing.h"

#include "core/base/Problem.h"
#include "core/story/Routes.h"
#include "core/story/Shapes.h"

namespace twinlane {

namespace {

void requirePresent(const Agent &agent)
{
    if (!agent.present)
        throw Refusal(Message("story.absent", "an entity that this depends on has no position yet"), {});
}

LaneTrack requireLane(const std::optional<LaneTrack> &track)
{
    if (!track)
        throw Refusal(Message("story.no-lane", "the position names a lane that does not exist there"), {});
    return *track;
}

class Resolver
{
public:
    Resolver(const World &world, const std::optional<Attitude> &orientation)
        : m_world(world), m_network(*world.network), m_orientation(orientation)
    {
    }

    Placement operator()(const WorldPosition &position) const
    {
        Placement placement =
            inTheOpen({withZ(position.point, position.z.value_or(0.0))}, position.z.has_value());
        placement.pose.position.z += position.aboveRoad;
        return placement;
    }

    Placement operator()(const RelativePosition &position) const
    {
        requirePresent(m_world[position.entity]);
        const Pose &anchor = m_world[position.entity].pose;
        const Vec3 point =
            position.turnsWithEntity ? anchor.toWorld(position.delta) : anchor.position + position.delta;
        // A height that only comes from the anchor's place on a slope is not meant as one.
        const bool keepsToRoad = m_world[position.entity].track && position.delta.z <= 0.0;
        return keepsToRoad ? onSurface({point, anchor.heading}) : inTheOpen({point, anchor.heading}, true);
    }

    Placement operator()(const RoadPosition &position) const
    {
        return onRoad(position.road, position.s, position.t);
    }

    Placement operator()(const RelativeRoadPosition &position) const
    {
        const LaneTrack &anchor = requireTrack(m_world[position.entity]);
        const LaneTrack moved = movedAlongS(position.entity, anchor, position.ds, Along::ReferenceLine);
        const int sense = moved.sign() * anchor.sign();
        return onRoad(m_network.lanes()[moved.lane].roadId, moved.s,
                      lateralOf(m_network, moved) + position.dt * sense);
    }

    Placement operator()(const LanePlace &place) const
    {
        return onLane(requireLane(trackAt(m_network, place)));
    }

    Placement operator()(const RelativeLanePosition &position) const
    {
        const Agent &agent = m_world[position.entity];
        const int anchorSign = requireTrack(agent).sign();
        LaneTrack anchor =
            requireLane(trackAt(m_network, {agent.place.road, agent.place.lane, agent.place.s}));
        if (anchor.sign() != anchorSign)
            anchor = anchor.reversed();
        const LaneTrack moved = movedAlongS(position.entity, anchor, position.ds,
                                            position.alongLane ? Along::OwnPath : Along::ReferenceLine);
        const int sense = moved.sign() * anchor.sign();
        const LaneNode &node = m_network.lanes()[moved.lane];
        return (*this)(LanePlace{node.roadId, shiftedLaneId(node.lane->id, position.dLane * sense), moved.s,
                                 position.offset * sense});
    }

    Placement operator()(const RoutePosition &position) const
    {
        if (position.entity)
            return onLane(requireTrack(m_world[position.entity]));
        PlannedRoute route = planRoute(*position.route, m_world);
        LaneTrack track = route.start;
        if (!travel(m_network, track, position.s, Along::ReferenceLine, route.lanes))
            throw Refusal(Message("story.beyond-road", "the position lies beyond the end of the road"), {});
        const RoadId road = m_network.lanes()[track.lane].roadId;
        const LaneTrack there =
            requireLane(position.lane ? trackAt(m_network, {road, *position.lane, track.s, position.t})
                                      : trackAt(m_network, road, track.s, position.t));
        return onLane(there.towards == track.towards ? there : there.reversed());
    }

    Placement operator()(const TrajectoryPosition &position) const
    {
        const SampledPath path = layOut(*position.trajectory, {}, m_world);
        Pose pose = path.atDistance(position.s).pose;
        pose.position = pose.position + withZ(direction(path.courseAt(position.s)).left() * position.t, 0.0);
        return onSurface(pose);
    }

private:
    [[nodiscard]] LaneTrack movedAlongS(AgentId entity, LaneTrack track, double ds, Along along) const
    {
        std::vector<LaneId> route = m_world[entity].route;
        if (!travel(m_network, track, ds * track.sign(), along, route))
            throw Refusal(Message("story.beyond-road", "the position lies beyond the end of the road"), {});
        return track;
    }

    [[nodiscard]] Placement onSurface(Pose pose) const
    {
        pose.heading = headingFrom(pose.heading);
        return tilted(settle(m_network, pose, true));
    }

    [[nodiscard]] Placement inTheOpen(Pose pose, bool knowsHeight) const
    {
        pose.heading = headingFrom(pose.heading);
        // Files write z="0" for "on the road", wherever that is, but mean a height that is well above it.
        const Placement settled = settle(m_network, pose, knowsHeight);
        const bool isAloft =
            pose.position.z != 0.0 && pose.position.z > settled.pose.position.z + levelTolerance;
        return tilted(isAloft ? Placement{pose} : settled);
    }

    [[nodiscard]] Placement onRoad(RoadId road, double s, double t) const
    {
        const LaneTrack track = requireLane(trackAt(m_network, road, s, t));
        if (!m_orientation)
            return onLane(track);
        return tilted(facing(m_network, track, headingFrom(m_network.road(road).referenceAt(s).heading)));
    }

    [[nodiscard]] Placement onLane(const LaneTrack &track) const
    {
        return tilted(facing(m_network, track, headingFrom(pointOf(m_network, track).pose.heading)));
    }

    [[nodiscard]] double headingFrom(double natural) const
    {
        return m_orientation ? m_orientation->h + (m_orientation->relative ? natural : 0.0) : natural;
    }

    /// Files say p="0" and r="0" when they mean "on the road", so the slope always counts.
    [[nodiscard]] Placement tilted(Placement placement) const
    {
        placement.pose.pitch += m_orientation.value_or(Attitude()).p;
        placement.pose.roll += m_orientation.value_or(Attitude()).r;
        return placement;
    }

    const World &m_world;
    const RoadNetwork &m_network;
    std::optional<Attitude> m_orientation;
};

} // namespace

Placement resolve(const Position &position, const World &world)
{
    return std::visit(Resolver(world, position.orientation), position.where);
}

const LaneTrack &requireTrack(const Agent &agent)
{
    requirePresent(agent);
    const std::optional<LaneTrack> &track = agent.track;
    if (!track)
        throw Refusal(Message("story.off-road", "an entity that this depends on is not on a road"), {});
    return *track;
}

} // namespace twinlane
