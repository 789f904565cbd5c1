#include "core/agents/Component.h"

namespace twinlane::agents {

/// Gives each component the highest state that the scenario's commands permit. It governs all by name,
/// whether or not they are wired to it; a wire only shows the permit.
class ComponentController
{
public:
    static Library describe()
    {
        return {.names = {"ComponentController"},
                .inputs = {{Port::anyNumber, SignalType::State}},
                .outputs = {{Port::anyNumber, SignalType::State}}};
    }

    static void trigger(const Context &context)
    {
        const AgentSpec &spec = context.spec;
        for (const NamedValue &command : context.self.permits) {
            const ComponentState state = command.value == "Acting"  ? ComponentState::Acting
                                         : command.value == "Armed" ? ComponentState::Armed
                                                                    : ComponentState::Disabled;
            for (std::size_t i = 0; i < spec.parts.size(); ++i) {
                if (spec.parts[i].id == command.name
                    || std::ranges::count(spec.parts[i].kind->names, command.name) > 0)
                    context.controls.permits[i] = state;
            }
        }
        for (const AgentSpec::Link &link : spec.links) {
            if (link.from >= context.part.outputs.first && link.from < context.part.outputs.second)
                context.send(
                    spec.outputs[link.from].port, StateOnly(),
                    context.controls.permits[spec.inputs[link.to].part].value_or(ComponentState::Disabled));
        }
    }
};

template Library libraryOf<ComponentController>();

} // namespace twinlane::agents
