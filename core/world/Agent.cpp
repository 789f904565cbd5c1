#include "core/world/Agent.h"

#include "core/road/CrossSection.h"

namespace twinlane {

namespace {

/// An agent that is turned further than this from its lane is crossing it. Only vehicles steer back.
double maxYawInLane(AgentKind kind)
{
    return isVehicle(kind) ? pi / 6 : 0.05;
}

void keepLane(Agent &agent, LaneTrack &track, const RoadNetwork &network, const Command &command,
              double distance)
{
    constexpr double mergeSlope = 0.1;
    const double merging =
        std::clamp(track.astray, -mergeSlope * std::abs(distance), mergeSlope * std::abs(distance));
    const double sideways = command.left.value_or(track.left) - merging - track.left;
    track.astray -= merging;
    double forward = distance;
    if (command.sidewaysCostsProgress)
        forward =
            std::copysign(std::sqrt(std::max(distance * distance - sideways * sideways, 0.0)), distance);
    track.left += sideways;
    if (!travel(network, track, forward + command.extraDistance, Along::OwnPath, agent.route))
        agent.speed = 0.0;

    // An agent that slides sideways faster than it drives would otherwise turn across the road.
    const double yaw =
        distance == 0.0
            ? 0.0
            : std::atan(sideways / std::copysign(std::max(std::abs(forward), std::abs(sideways)), distance));
    const TrackPoint point = pointOf(network, track, yaw);
    agent.pose = point.pose;
    agent.place = point.place;
}

/// Returns false, and leaves the pose alone, if that is off the track's lanes.
bool steerTo(Agent &agent, LaneTrack &track, const RoadNetwork &network, const Pose &pose)
{
    constexpr double furthestAside = 6.0;
    if (!catchUp(network, track, agent.route, pose.position.xy()) || std::abs(track.left) > furthestAside)
        return false;
    track = inOwnLane(network, track);
    const TrackPoint point = pointOf(network, track);
    if (std::abs(signedAngle(pose.heading - point.pose.heading)) > pi / 3)
        return false;
    agent.pose = {withZ(pose.position.xy(), point.pose.position.z), positiveAngle(pose.heading),
                  point.pose.pitch, point.pose.roll};
    agent.place = point.place;
    return true;
}

/// Keeps a closed or a random route ahead of the agent.
void extendRoute(Agent &agent, const LaneGraph &graph)
{
    if (agent.route.size() <= agent.lap.size())
        agent.route.insert(agent.route.end(), agent.lap.begin(), agent.lap.end());
    if (!agent.whim || !agent.track || (!agent.route.empty() && agent.route.front() == agent.track->lane))
        return;
    std::vector<LaneEnd> entries = graph[agent.track->lane].joinsAt(agent.track->towards);
    std::erase_if(entries,
                  [&](const LaneEnd &entry) { return !graph[entry.lane].leadsTo(opposite(entry.end)); });
    agent.route = {agent.track->lane};
    if (!entries.empty())
        agent.route.push_back(entries[agent.whim->below(entries.size())].lane);
}

} // namespace

bool SwitchedLamp::isLitAt(Time time) const
{
    if (state.mode != LampState::Mode::Flashing)
        return state.mode == LampState::Mode::On;
    return std::fmod(toSeconds(time - since), state.onSeconds + state.offSeconds) < state.onSeconds;
}

void Agent::placeAt(const RoadNetwork &network, const Placement &placement)
{
    present = true;
    pose = placement.pose;
    pose.heading = positiveAngle(pose.heading);
    track = placement.track;
    place = {};
    followsLane = false;
    if (track) {
        const TrackPoint point = pointOf(network, *track);
        place = point.place;
        followsLane = std::abs(signedAngle(pose.heading - point.pose.heading)) <= maxYawInLane(body.kind);
    }
}

void Agent::move(const RoadNetwork &network, const Command &command, double seconds)
{
    const double speedBefore = speed;
    const Pose before = pose;
    extendRoute(*this, network.lanes());
    distanceOnPath = command.distanceOnPath.value_or(distanceOnPath);
    speed = command.speed.value_or(speed);
    indicator = command.indicator;
    const double distance = speed * seconds;
    if (command.pose && command.isSteered && track && steerTo(*this, *track, network, *command.pose)) {
        followsLane = true;
    } else if (command.pose) {
        const Placement settled = settle(network, *command.pose, true);
        placeAt(network, {command.keepsHeight ? *command.pose : settled.pose, settled.track});
    } else if (track && (command.left || (followsLane && distance + command.extraDistance != 0.0))) {
        followsLane = true;
        keepLane(*this, *track, network, command, distance);
    } else if (distance + command.extraDistance != 0.0) {
        Pose ahead = pose;
        ahead.position =
            pose.position + withZ(direction(pose.heading) * (distance + command.extraDistance), 0.0);
        const Placement settled = settle(network, ahead, true);
        const bool isOnAnotherLevel = std::abs(settled.pose.position.z - ahead.position.z) > levelTolerance;
        placeAt(network, isOnAnotherLevel ? Placement{ahead} : settled);
        followsLane = false; // It does not turn into a road that it happens to cross.
    }
    acceleration = (speed - speedBefore) / seconds;
    odometer += (pose.position - before.position).xy().length();
    yawRate = signedAngle(pose.heading - before.heading) / seconds;
    const double climb = -std::tan(pose.pitch) * speed;
    verticalAcceleration = (climb + std::tan(before.pitch) * speedBefore) / seconds;
    verticalSpeed = climb;
}

bool catchUp(const RoadNetwork &network, LaneTrack &track, std::vector<LaneId> &route, Vec2 point)
{
    for (int iteration = 0;; ++iteration) {
        const LaneNode &node = network.lanes()[track.lane];
        const CrossSection cut(*node.road, *node.section, track.s);
        const CurvePoint &reference = cut.reference();
        const Vec2 offset = (point - reference.position).rotated(-reference.heading);
        track.left = (cut.tAtPlanDistance(offset.y) - cut.span(node.lane->id).center()) * track.sign();
        track.astray = 0.0;
        const double ahead = offset.x * track.sign() / std::max(1 - reference.curvature * offset.y, 0.2);
        if (std::abs(ahead) < 1e-3 || iteration == 4)
            return true;
        if (ahead
            < 0.0) // Going back beyond the lane's start might take another way than the one that it came.
            track.s = std::clamp(track.s + ahead * track.sign(), node.section->s, node.section->end);
        else if (!travel(network, track, ahead, Along::ReferenceLine, route))
            return false;
    }
}

LaneTrack inOwnLane(const RoadNetwork &network, const LaneTrack &track)
{
    constexpr double surelyInside = 1.0;
    if (std::abs(track.left) < surelyInside)
        return track;
    const LaneGraph &graph = network.lanes();
    const LaneNode &node = graph[track.lane];
    const LaneSpan span = CrossSection(*node.road, *node.section, track.s).spanAt(lateralOf(network, track));
    const LaneId holder = graph.beside(track.lane, lanesBetween(node.lane->id, span.lane->id));
    return holder && span.lane->carriesCars() && graph[holder].leadsTo(track.towards)
               ? measuredFrom(network, track, holder)
               : track;
}

Pose alongArc(const Pose &pose, double curvature, double distance)
{
    const double turn = curvature * distance;
    const double chord = std::abs(turn) < 1e-6 ? distance : 2 * std::sin(turn / 2) / curvature;
    return {pose.position + withZ(direction(pose.heading + turn / 2) * chord, 0.0), pose.heading + turn};
}

Placement settle(const RoadNetwork &network, const Pose &pose, bool knowsHeight)
{
    const std::optional<LaneTrack> track = trackUnder(network, pose, knowsHeight);
    if (!track)
        return {pose, std::nullopt};
    Placement placement = facing(network, *track, pose.heading);
    placement.pose.position = withZ(pose.position.xy(), placement.pose.position.z);
    return placement;
}

Placement facing(const RoadNetwork &network, const LaneTrack &track, double heading)
{
    const double yaw = signedAngle(heading - pointOf(network, track).pose.heading);
    return {pointOf(network, track, yaw).pose, std::abs(yaw) <= pi / 2 ? track : track.reversed()};
}

} // namespace twinlane
