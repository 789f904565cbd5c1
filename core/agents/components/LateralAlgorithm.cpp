#include "core/agents/Component.h"
#include "core/agents/components/Driving.h"

namespace twinlane::agents {

class LateralAlgorithm
{
public:
    static Library describe()
    {
        return {.names = {"Algorithm_Lateral"},
                .inputs = {{0, SignalType::Lateral}, {100, SignalType::Vehicle}, {101, SignalType::View}},
                .outputs = {{0, SignalType::Steering}}};
    }

    static void trigger(const Context &context)
    {
        const auto *view = context.input<DriverView>(101);
        if (const auto *demand = context.input<LateralDemand>(0))
            context.send(0, steeringFor(*demand, view ? view->speed : context.self.speed,
                                        context.vehicle(100), context.cycle()));
        else
            context.send(0, Steering(), ComponentState::Disabled);
    }
};

template Library libraryOf<LateralAlgorithm>();

} // namespace twinlane::agents
