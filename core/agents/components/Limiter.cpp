#include "core/agents/Component.h"

namespace twinlane::agents {

/// Keeps an assistant's demand within what the tyres and the engine can do.
class Limiter
{
public:
    static Library describe()
    {
        return {.names = {"LimiterAccelerationVehicleComponents"},
                .inputs = {{0, SignalType::Acceleration}, {100, SignalType::Vehicle}},
                .outputs = {{0, SignalType::Acceleration}}};
    }

    static void trigger(const Context &context)
    {
        const auto *demand = context.input<AccelerationDemand>(0);
        if (!demand) {
            context.send(0, AccelerationDemand(), ComponentState::Disabled);
            return;
        }
        const VehicleModel &vehicle = context.vehicle(100);
        context.send(0, AccelerationDemand{std::max(
                            std::min(demand->acceleration, vehicle.fullAcceleration(context.self.speed)),
                            -vehicle.fullBraking(context.scene.environment().friction))});
    }
};

template Library libraryOf<Limiter>();

} // namespace twinlane::agents
