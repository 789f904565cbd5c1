#pragma once

#include "core/agents/Component.h"

namespace twinlane::agents {

// The control laws that several components share.

/// Treiber's Intelligent Driver Model.
struct Idm {
    double exponent = 4.0;
    double timeGap = 1.5;
    double leastGap = 2.0;
    double acceleration = 1.4;
    double deceleration = 2.0; ///< A comfortable one.

    /// It has no lower limit, and is minus infinity where the formula has no answer.
    [[nodiscard]] double demand(double speed, double wishedSpeed, double gap, double leaderSpeed) const;
};

/// To get to this offset from the lane's centre, and keep it.
[[nodiscard]] LateralDemand towardsOffset(const DriverView &view, double offset);
[[nodiscard]] Steering steeringFor(const LateralDemand &demand, double speed, const VehicleModel &vehicle,
                                   double cycle);
/// What the engine and the brakes give, before the tyres' limit.
[[nodiscard]] double accelerationBy(const Pedals &pedals, double speed, const VehicleModel &vehicle);
[[nodiscard]] double engineTorqueOf(const Pedals &pedals, double speed, const VehicleModel &vehicle);
[[nodiscard]] double frontWheelAngle(const Steering *steering, const VehicleModel &vehicle);
/// The library of a driver. All have the same ports, so that any can take another's place in a blueprint.
[[nodiscard]] Library driverLibrary(std::string_view name, std::vector<xml::Field> parameters);
void sendAsDriver(const Context &context, double acceleration, const LateralDemand &lateral,
                  Indicator indicator = Indicator::Off);

} // namespace twinlane::agents
