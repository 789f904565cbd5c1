#include "core/traffic/Grip.h"

#include <cmath>

namespace twinlane {

Grip Grip::at(double friction)
{
    constexpr double gravity = 9.81;
    constexpr double sidewaysInBends = 3.0; // m/s², as the corridors' limits have it.
    const double most = friction * gravity;
    const auto share = [most](double part) { return std::max(toAcceleration(most * part), 1); };
    return {.hardest = std::clamp(share(1.0), comfortableBraking, hardestBraking),
            .isSlippery = share(0.75) < comfortableBraking,
            .most = share(1.0),
            .braking = share(0.75),
            .power = share(0.6),
            .percentOfSpeed = static_cast<int>(100 * std::sqrt(std::min(most / sidewaysInBends, 1.0)))};
}

Speed Grip::eased(Speed speed) const
{
    constexpr Speed walkingPace = toSpeed(1.5);
    return isSlippery ? std::max(speed * percentOfSpeed / 100, std::min(speed, walkingPace)) : speed;
}

Speed Grip::brakeFor(Progress at, Distance limit, Tick spare) const
{
    // The room must hold the next speed v, the spare ticks at 2 v each, and v² / braking.
    const double room = std::clamp(static_cast<double>(limit) - at.distance - at.speed, 0.0, 1e7);
    const double linear = 1.0 + 2 * spare;
    const double within = (std::sqrt(linear * linear + 4 * room / braking) - linear) * braking / 2;
    return std::max(static_cast<Speed>(within), at.speed - most);
}

} // namespace twinlane
