#include "core/world/Way.h"

#include "core/world/Measure.h"

namespace twinlane {

namespace {

/// The lanes ahead, up to a little beyond the first close pass of the point.
SampledPath lanesTowards(const RoadNetwork &network, const Agent &agent, Vec2 point)
{
    constexpr double closePass = 10.0;
    LaneTrack track = agent.speed < 0.0 ? agent.track->reversed() : *agent.track;
    std::vector<LaneId> route = agent.route;
    SampledPath way;
    way.append({agent.pose});
    double nearest = infinity;
    for (bool goesOn = true; goesOn && way.length() < maxRoadDistance && way.points.size() < 4000;) {
        const double gap = (way.points.back().pose.position.xy() - point).length();
        if (gap > nearest && nearest < closePass)
            break;
        nearest = std::min(nearest, gap);
        goesOn = travel(network, track, 1.0, Along::OwnPath, route);
        way.append({pointOf(network, track).pose});
    }
    return way;
}

} // namespace

double distanceOnWay(const RoadNetwork &network, const Agent &agent, Vec2 point)
{
    if (agent.path)
        return agent.path->project(point, agent.distanceOnPath).distance - agent.distanceOnPath;
    if (agent.track && agent.followsLane)
        return lanesTowards(network, agent, point).project(point).distance;
    return (point - agent.pose.position.xy()).dot(direction(agent.pose.heading))
           * (agent.speed < 0.0 ? -1 : 1);
}

} // namespace twinlane
