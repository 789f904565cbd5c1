#include "core/sim/HandDriving.h"

namespace twinlane {

namespace {

// All in m/s².
constexpr double everydayRate = 3.0;
constexpr double fullBraking = 8.0;
constexpr double fullLock = 4.0; ///< Sideways.

constexpr double steeringLag = 0.15; ///< Seconds.
constexpr double alongLane = 0.02;   ///< Radians, as is the next.
constexpr double nearlyAlongLane = 0.4;

} // namespace

double speedTowards(const Agent &agent, double target, double seconds)
{
    const Performance &limits = agent.body.performance;
    return std::clamp(std::min(target, limits.maxSpeed),
                      agent.speed - std::min(everydayRate, limits.maxDeceleration) * seconds,
                      agent.speed + std::min(everydayRate, limits.maxAcceleration) * seconds);
}

Command driveByHand(const RoadNetwork &network, const Agent &agent, DriverInputs inputs, double &curvature,
                    double seconds)
{
    const Performance &limits = agent.body.performance;
    const double rate = inputs.pedal > 0.0 ? std::min(everydayRate, limits.maxAcceleration)
                                           : std::min(fullBraking, limits.maxDeceleration);
    const double speed =
        std::max(std::min(agent.speed + inputs.pedal * rate * seconds, limits.maxSpeed), 0.0);
    const double tightest = std::min(std::tan(agent.body.maxSteering) / std::max(agent.body.wheelbase, 0.5),
                                     fullLock / std::max(speed * speed, 1.0));
    double wanted = inputs.steering * tightest;
    if (inputs.steering == 0.0 && agent.track) {
        const double error = signedAngle(pointOf(network, *agent.track).pose.heading - agent.pose.heading);
        if (std::abs(error) < alongLane && agent.followsLane) {
            curvature = 0.0;
            return {.speed = speed};
        }
        if (std::abs(error) < nearlyAlongLane)
            wanted = std::copysign(tightest, error);
    }
    curvature += (wanted - curvature) * std::min(seconds / steeringLag, 1.0);
    return {.speed = speed, .pose = alongArc(agent.pose, curvature, speed * seconds)};
}

Command driveToLaneCenter(const RoadNetwork &network, const Agent &agent, double speed, double &curvature,
                          double seconds)
{
    constexpr double slope = 0.08;
    const double next = speedTowards(agent, speed, seconds);
    Command command = driveByHand(network, agent, {}, curvature, seconds);
    command.speed = next;
    if (command.pose) {
        command.pose = alongArc(agent.pose, curvature, next * seconds);
        return command;
    }
    const double most = slope * std::abs(agent.speed) * seconds;
    if (agent.track && agent.followsLane)
        command.left = agent.track->left - std::clamp(agent.track->left, -most, most);
    return command;
}

} // namespace twinlane
