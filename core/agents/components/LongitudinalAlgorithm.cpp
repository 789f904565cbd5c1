#include "core/agents/Component.h"

namespace twinlane::agents {

/// Turns an acceleration into a gear and pedals, making up for the rolling and the air.
class LongitudinalAlgorithm
{
public:
    static Library describe()
    {
        return {.names = {"Algorithm_Longitudinal"},
                .inputs = {{0, SignalType::Acceleration}, {1, SignalType::Vehicle}, {3, SignalType::View}},
                .outputs = {{0, SignalType::Pedals}}};
    }

    static void trigger(const Context &context)
    {
        const auto *demand = context.input<AccelerationDemand>(0);
        if (!demand) {
            context.send(0, Pedals(), ComponentState::Disabled);
            return;
        }
        const VehicleModel &vehicle = context.vehicle(1);
        const auto *view = context.input<DriverView>(3);
        const double speed = view ? view->speed : context.self.speed;
        const double needed = demand->acceleration + vehicle.resistance(speed);
        const int gear = gearFor(needed, speed, vehicle);
        const double least = vehicle.dragTorque(speed, gear) * vehicle.accelerationPerTorque(gear);
        const double most = vehicle.fullTorque(speed, gear) * vehicle.accelerationPerTorque(gear);
        context.send(0, Pedals{most > least ? std::clamp((needed - least) / (most - least), 0.0, 1.0) : 0.0,
                               std::clamp((least - needed) / gravity, 0.0, 1.0), gear});
    }

private:
    /// The lowest that turns slowly enough and has the torque, or else the strongest.
    static int gearFor(double acceleration, double speed, const VehicleModel &vehicle)
    {
        std::pair strongest(0.0, vehicle.gears());
        for (int gear = 1; gear <= vehicle.gears(); ++gear) {
            const double most = vehicle.fullTorque(speed, gear) * vehicle.accelerationPerTorque(gear);
            if (most > 0.0 && most >= acceleration)
                return gear;
            strongest = std::max(strongest, {most, gear});
        }
        return strongest.second;
    }
};

template Library libraryOf<LongitudinalAlgorithm>();

} // namespace twinlane::agents
