#include "core/story/Limits.h"

namespace twinlane {

Performance tighter(const Performance &a, const Performance &b)
{
    return {std::min(a.maxSpeed, b.maxSpeed), std::min(a.maxAcceleration, b.maxAcceleration),
            std::min(a.maxDeceleration, b.maxDeceleration),
            std::min(a.maxAccelerationRate, b.maxAccelerationRate),
            std::min(a.maxDecelerationRate, b.maxDecelerationRate)};
}

double withinLimits(double wanted, double speed, const Performance &limits, double step)
{
    const bool speedsUp = std::abs(wanted) > std::abs(speed);
    const double most = (speedsUp ? limits.maxAcceleration : limits.maxDeceleration) * step;
    return std::clamp(wanted, speed - most, speed + most);
}

double smoothlyTowards(double wanted, double trend, const Agent &agent, const Performance &limits,
                       double step)
{
    wanted = std::clamp(wanted, -limits.maxSpeed, limits.maxSpeed);
    const double error = wanted - agent.speed - trend * step;
    // Taking an acceleration a back at the jerk j, in steps, changes the speed by a²/2j + a·step/2.
    const double jerk = std::min(error > 0.0 ? limits.maxDecelerationRate : limits.maxAccelerationRate, 1e9);
    const double easing =
        std::sqrt(std::pow(jerk * step / 2, 2) + 2 * jerk * std::abs(error)) - jerk * step / 2;
    const double acceleration =
        std::clamp(trend + std::copysign(std::min(std::abs(error) / step, easing), error),
                   agent.acceleration - limits.maxDecelerationRate * step,
                   agent.acceleration + limits.maxAccelerationRate * step);
    const bool isUnlimited = limits.maxAccelerationRate == infinity && limits.maxDecelerationRate == infinity;
    return withinLimits(isUnlimited ? wanted : agent.speed + acceleration * step, agent.speed, limits, step);
}

double speedOf(const SpeedTarget &target, const Agent &actor, const World &world)
{
    double speed = target.value;
    if (target.relativeTo)
        speed =
            target.isFactor ? world[target.relativeTo].speed * speed : world[target.relativeTo].speed + speed;
    const double most = std::min(actor.body.performance.maxSpeed, 1e4);
    return std::clamp(speed, -most, most);
}

} // namespace twinlane
