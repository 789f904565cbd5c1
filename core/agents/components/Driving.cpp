#include "core/agents/components/Driving.h"

namespace twinlane::agents {

double Idm::demand(double speed, double wishedSpeed, double gap, double leaderSpeed) const
{
    if (wishedSpeed <= 0.0 || gap <= 0.0)
        return -infinity;
    const double closing =
        speed * (speed - leaderSpeed) / (2 * std::sqrt(std::max(acceleration * deceleration, 1e-6)));
    const double wishedGap = leastGap + std::max(speed * timeGap + closing, 0.0);
    return acceleration
           * (1 - std::pow(std::max(speed, 0.0) / wishedSpeed, exponent) - std::pow(wishedGap / gap, 2));
}

LateralDemand towardsOffset(const DriverView &view, double offset)
{
    return view.isInLane ? LateralDemand{offset - view.offset, view.headingError, view.curvature}
                         : LateralDemand();
}

Steering steeringFor(const LateralDemand &demand, double speed, const VehicleModel &vehicle, double cycle)
{
    constexpr double fastestSideways = 1.3;
    constexpr double steepest = 0.4;
    // The heading is made up over this distance, and the offset over four times as much, which just avoids
    // swinging.
    const double reach = std::max(speed * std::max(0.25, 2 * cycle), 1.0);
    const double most = std::min(fastestSideways / std::max(speed, 0.1), steepest);
    const double curvature =
        demand.curvature
        + (demand.headingError + std::clamp(demand.shift / (4 * reach), -most, most)) / reach;
    const Body &body = vehicle.body;
    return {std::clamp(std::atan(curvature * body.wheelbase), -body.maxSteering, body.maxSteering)
            * vehicle.steeringRatio};
}

double engineTorqueOf(const Pedals &pedals, double speed, const VehicleModel &vehicle)
{
    return std::lerp(vehicle.dragTorque(speed, pedals.gear), vehicle.fullTorque(speed, pedals.gear),
                     pedals.accelerator);
}

double accelerationBy(const Pedals &pedals, double speed, const VehicleModel &vehicle)
{
    return engineTorqueOf(pedals, speed, vehicle) * vehicle.accelerationPerTorque(pedals.gear)
           - pedals.brake * gravity;
}

double frontWheelAngle(const Steering *steering, const VehicleModel &vehicle)
{
    return steering ? std::clamp(steering->wheelAngle / vehicle.steeringRatio, -vehicle.body.maxSteering,
                                 vehicle.body.maxSteering)
                    : 0.0;
}

Library driverLibrary(std::string_view name, std::vector<xml::Field> parameters)
{
    return {{name},
            Role::Driver,
            {{0, SignalType::View}},
            {{0, SignalType::Lateral}, {1, SignalType::Indicator}, {2, SignalType::Acceleration}},
            std::move(parameters)};
}

void sendAsDriver(const Context &context, double acceleration, const LateralDemand &lateral,
                  Indicator indicator)
{
    context.send(0, lateral);
    context.send(1, IndicatorDemand{indicator});
    context.send(2, AccelerationDemand{acceleration});
}

} // namespace twinlane::agents
