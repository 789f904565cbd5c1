#include "core/agents/Signals.h"

#include "core/base/Overloaded.h"

namespace twinlane::agents {

std::string_view nameOf(SignalType type)
{
    constexpr std::array<std::string_view, std::variant_size_v<Payload>> names{
        "Any",    "Vehicle",  "DriverView", "Objects",   "Acceleration", "Lateral", "Indicator",
        "Pedals", "Steering", "Dynamics",   "Manoeuvre", "State",        "Scan",    "Twist"};
    return names.at(static_cast<std::size_t>(type));
}

std::string_view nameOf(ComponentState state)
{
    constexpr std::array<std::string_view, 3> names{"Disabled", "Armed", "Acting"};
    return names.at(static_cast<std::size_t>(state));
}

Reading readingOf(const Signal &signal)
{
    using Values = std::array<float, 3>;
    const auto of = [](auto... values) { return Values{static_cast<float>(values)...}; };
    const Values values = std::visit(
        Overloaded{
            [&](const VehicleData &data) { return of(data.model->body.mass, data.model->body.wheelbase); },
            [&](const DriverView &view) { return of(view.speed, view.gap, view.offset); },
            [&](const ObjectList &list) { return of(list.detections->size()); },
            [&](const AccelerationDemand &demand) { return of(demand.acceleration); },
            [&](const LateralDemand &demand) { return of(demand.shift, demand.headingError); },
            [&](const IndicatorDemand &demand) { return of(demand.side); },
            [&](const Pedals &pedals) { return of(pedals.accelerator, pedals.brake, pedals.gear); },
            [&](const Steering &steering) { return of(steering.wheelAngle); },
            [&](const Drive &drive) {
                return of(drive.acceleration, drive.curvature, drive.takesScriptedWay);
            },
            [&](const Manoeuvre &manoeuvre) { return of(manoeuvre.isRunning); },
            [&](const LidarData &data) {
                return of(std::ranges::count_if(data.scan->ranges, [](float range) { return range > 0.0F; }),
                          data.scan->nearest(0.0, 0.0));
            },
            [&](const Twist &twist) { return of(twist.linear, twist.angular); },
            [](const auto &) { return Values{}; },
        },
        signal.payload);
    return {values, static_cast<std::uint8_t>(signal.payload.index()), signal.state, signal.winner,
            signal.origin};
}

} // namespace twinlane::agents
