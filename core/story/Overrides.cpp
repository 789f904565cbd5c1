#include "core/story/Overrides.h"

#include "core/story/Motion.h"

namespace twinlane {

namespace {

constexpr double steeringRatio = 15.0; ///< Of the steering wheel's angle to the front wheels'.
/// For a vehicle whose file gives no limit, in m/s².
constexpr double strongestDrive = 10.0;
constexpr double strongestBrake = 10.0;
constexpr double parkingBrakeShare = 0.3;

double fullBraking(const Body &body)
{
    return std::min(body.performance.maxDeceleration, strongestBrake);
}

} // namespace

Started start(const ControllerAction &action, const Cue &cue, World &world)
{
    Agent &actor = world[cue.actor];
    if (!action.component.empty()) {
        std::erase_if(actor.permits, [&](const NamedValue &old) { return old.name == action.component; });
        actor.permits.push_back({action.component, action.permit});
    }
    for (const ControllerAction::Override &each : action.overrides) {
        std::optional<double> value = each.value;
        if (value && each.isForce)
            *value /= std::max(actor.body.mass * fullBraking(actor.body), 1e-6);
        actor.overrides.at(static_cast<std::size_t>(each.input)) = value;
    }
    return std::nullopt;
}

void applyOverrides(const Agent &agent, Command &command, double step)
{
    using enum DriverInput;
    const auto input = [&](DriverInput which) { return agent.overrides.at(static_cast<std::size_t>(which)); };
    const auto pedal = [&](DriverInput which) { return std::clamp(input(which).value_or(0.0), 0.0, 1.0); };
    const Performance &limits = agent.body.performance;
    if (input(Throttle) || pedal(Brake) + pedal(ParkingBrake) > 0.0) {
        const double gear = std::clamp(input(Gear).value_or(1.0), -1.0, 1.0);
        const double drive =
            pedal(Throttle) * (1 - pedal(Clutch)) * gear * std::min(limits.maxAcceleration, strongestDrive);
        const double braking =
            std::max(pedal(Brake), pedal(ParkingBrake) * parkingBrakeShare) * fullBraking(agent.body);
        const double driven = agent.speed + drive * step;
        command.speed = std::copysign(
            std::clamp(std::abs(driven) - braking * step, 0.0, std::min(limits.maxSpeed, 1e4)), driven);
    }
    if (const std::optional<double> wheel = input(SteeringWheel)) {
        const double angle =
            std::clamp(*wheel / steeringRatio, -agent.body.maxSteering, agent.body.maxSteering);
        command.pose = alongArc(agent.pose, std::tan(angle) / agent.body.wheelbase,
                                command.speed.value_or(agent.speed) * step);
    }
}

} // namespace twinlane
