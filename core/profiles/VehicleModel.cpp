#include "core/profiles/VehicleModel.h"

namespace twinlane {

namespace {

double ratioOf(const VehicleModel &vehicle, int gear)
{
    return vehicle.axleRatio
           * vehicle.gearRatios[static_cast<std::size_t>(std::clamp(gear, 1, vehicle.gears()) - 1)];
}

} // namespace

VehicleModel VehicleModel::of(const Body &body, const Settings &properties)
{
    const auto positive = [&](std::string_view key, double fallback) {
        const double value = properties.number(key, 0.0);
        return value > 0.0 ? value : fallback;
    };
    VehicleModel model{.body = body,
                       .wheelRadius = positive("WheelDiameter", 0.66) / 2,
                       .minEngineSpeed = positive("MinimumEngineSpeed", 900),
                       .dragArea = positive("AirDragCoefficient", 0.3)
                                   * positive("FrontSurface", 0.8 * body.box.width * body.box.height),
                       .grip = positive("FrictionCoefficient", 1.0),
                       .steeringRatio = positive("SteeringRatio", 15.0)};
    model.body.mass = positive("Mass", std::max(body.mass, 1.0));
    model.maxEngineSpeed = std::max(positive("MaximumEngineSpeed", 6000), model.minEngineSpeed + 1);
    model.maxTorque = positive("MaximumEngineTorque", model.body.mass * 0.2);
    for (int gear = 1; gear <= std::min(properties.number("NumberOfGears", 30), 30.0); ++gear) {
        if (const double ratio = positive("GearRatio" + std::to_string(gear), 0.0); ratio > 0.0)
            model.gearRatios.push_back(ratio);
    }
    model.axleRatio = positive("AxleRatio", model.gearRatios.empty() ? 3.0 : 1.0);
    if (model.gearRatios.empty())
        model.gearRatios = {3.8, 2.3, 1.6, 1.2, 0.95, 0.75};
    return model;
}

double VehicleModel::engineSpeed(double speed, int gear) const
{
    return 60 * speed * ratioOf(*this, gear) / (2 * pi * wheelRadius);
}

double VehicleModel::fullTorque(double speed, int gear) const
{
    const double turning = std::max(engineSpeed(speed, gear), minEngineSpeed);
    const double loss = 0.1 * std::max(minEngineSpeed + 1000 - turning, 0.0)
                        + 0.04 * std::max(turning - maxEngineSpeed + 1000, 0.0);
    // The losses are a car's, and would stall a small engine.
    return turning > maxEngineSpeed ? 0.0 : std::max(maxTorque - loss, maxTorque / 2);
}

double VehicleModel::dragTorque(double speed, int gear) const
{
    return -0.1 * fullTorque(speed, gear);
}

double VehicleModel::accelerationPerTorque(int gear) const
{
    return ratioOf(*this, gear) / (wheelRadius * body.mass);
}

double VehicleModel::resistance(double speed) const
{
    constexpr double rolling = 0.0125;
    constexpr double airDensity = 1.23;
    return rolling * gravity + airDensity / 2 * dragArea * speed * speed / body.mass;
}

double VehicleModel::fullAcceleration(double speed) const
{
    double best = 0.0;
    for (int gear = 1; gear <= gears(); ++gear)
        best = std::max(best, fullTorque(speed, gear) * accelerationPerTorque(gear));
    return std::min(best - resistance(speed), body.performance.maxAcceleration);
}

double VehicleModel::fullBraking(double friction) const
{
    return std::min(friction * grip * gravity, body.performance.maxDeceleration);
}

} // namespace twinlane
