#include "core/robot/Chassis.h"

#include <algorithm>
#include <cmath>

namespace twinlane {

namespace {

constexpr double g = 9.81;
constexpr double torqueLostAtTop = 0.8;

} // namespace

double Chassis::nextSpeed(double speed, double wanted, Terrain terrain, double seconds) const
{
    wanted = std::clamp(wanted, -maxSpeed, maxSpeed);
    const double pressing = g * std::cos(terrain.incline);
    const double grip = terrain.friction * pressing;
    const double perTorque = 1 / (wheelRadius * mass);

    // The motor only pushes the wanted way. Brakes and rolling only work towards a standstill.
    const double way = std::copysign(1.0, wanted);
    const double torque =
        wanted == 0.0 ? 0.0 : maxTorque * std::clamp(1 - torqueLostAtTop * speed * way / maxSpeed, 0.0, 1.0);
    const double sliding = speed - g * std::sin(terrain.incline) * seconds;
    const auto after = [&](double push, double braking) {
        const double free = sliding + push * seconds;
        const double resisted = std::copysign(
            std::max(std::abs(free) - (rollingResistance * pressing + braking) * seconds, 0.0), free);
        // Most of a robot's rolling resistance is in its gears, so the grip limits the sum of all three.
        return std::clamp(resisted, sliding - grip * seconds, sliding + grip * seconds);
    };
    const auto [least, most] = std::minmax(
        {after(0.0, 0.0), after(way * torque * perTorque, 0.0), after(0.0, brakeTorque * perTorque)});
    return std::clamp(wanted, least, most);
}

/// A driven wheel pivots on the edge. Its torque and its grip there must both lift the half of the weight
/// that it bears.
bool Chassis::climbs(double height, double friction) const
{
    if (height >= wheelRadius)
        return false;
    const double steepness = std::sqrt(height / (2 * wheelRadius - height));
    return steepness <= std::min(maxTorque / (wheelRadius * mass * g / 2), friction);
}

} // namespace twinlane
