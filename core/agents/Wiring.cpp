#include "core/agents/Wiring.h"

#include <set>

namespace twinlane::agents {

using Part = AgentSpec::Part;

namespace {

/// In whatever system, an assistant's wishes go to these.
constexpr std::array<std::pair<SignalType, std::string_view>, 3> prioritizers{
    {{SignalType::Acceleration, "PrioritizerAccelerationVehicleComponents"},
     {SignalType::Steering, "PrioritizerSteering"},
     {SignalType::Drive, "PrioritizerDynamics"}}};

std::size_t slotOf(const std::vector<AgentSpec::Slot> &slots, std::pair<std::size_t, std::size_t> range,
                   int port)
{
    std::size_t slot = range.first;
    while (slot < range.second && slots[slot].port != port)
        ++slot;
    return slot;
}

} // namespace

Part *Wiring::find(std::string_view id)
{
    const auto found = std::ranges::find(parts, id, &Part::id);
    return found == parts.end() ? nullptr : &*found;
}

Part *Wiring::take(const System &system, std::string_view id)
{
    const System::Component *component = system.find(id);
    const Library *library = component ? findLibrary(component->library) : nullptr;
    if (Part *known = find(id); known || !library)
        return known;
    return &parts.emplace_back(Part{*component, library});
}

Part &Wiring::graft(const System &blueprint, const Library &library, const std::string &id)
{
    constexpr int assistancePriority = 250;
    Part part{{.id = id, .library = std::string(library.names.front()), .priority = assistancePriority},
              &library};
    const auto peer = std::ranges::find_if(blueprint.components, [&](const System::Component &component) {
        const Library *other = findLibrary(component.library);
        return other && other->role == library.role;
    });
    const bool isAlone =
        library.role == Role::Driver || library.role == Role::Dynamics || library.role == Role::Collision;
    if (!isAlone || peer == blueprint.components.end()) {
        m_unwired.push_back(id);
        return parts.emplace_back(std::move(part));
    }
    std::tie(part.priority, part.offset, part.cycle, part.response) =
        std::tie(peer->priority, peer->offset, peer->cycle, peer->response);
    std::erase_if(parts, [&](const Part &old) { return old.id == peer->id; });
    for (System::Wire &wire : wires) {
        for (System::Port *port : {&wire.from, &wire.to})
            port->component = port->component == peer->id ? id : port->component;
    }
    return parts.emplace_back(std::move(part));
}

void Wiring::wireByType(const Part &part)
{
    for (const Port &input : part.kind->inputs) {
        // The last before it, which for objects is the fusion.
        std::optional<System::Port> source;
        for (const Part &other : parts) {
            const auto output = std::ranges::find(other.kind->outputs, input.type, &Port::type);
            if (input.type != SignalType::Any && input.type != SignalType::Acceleration
                && other.priority > part.priority && output != other.kind->outputs.end())
                source = {other.id, output->number};
        }
        if (source)
            wires.push_back({*source, {part.id, input.number}});
    }
    for (const Port &output : part.kind->outputs) {
        const auto *name =
            std::ranges::find(prioritizers, output.type, [](const auto &entry) { return entry.first; });
        Part *prioritizer = name == prioritizers.end() ? nullptr : find(name->second);
        if (!prioritizer)
            continue;
        const int input = 1000 + static_cast<int>(wires.size());
        // Comfort gives way to the blueprint's own assistants, but like them comes before the driver.
        const bool givesWay = output.type == SignalType::Acceleration && part.kind->role == Role::Comfort;
        prioritizer->settings.put({std::to_string(input), givesWay ? "-1" : "1000"});
        wires.push_back({{part.id, output.number}, {prioritizer->id, input}});
    }
}

void Wiring::finish(AgentSpec &spec) &&
{
    std::ranges::stable_sort(parts, std::greater(), &Part::priority);
    for (const std::string &id : m_unwired)
        wireByType(*find(id));
    std::erase_if(wires, [this](const System::Wire &wire) {
        const Part *from = find(wire.from.component);
        const Part *to = find(wire.to.component);
        return !from || !to || !from->kind->output(wire.from.number) || !to->kind->input(wire.to.number);
    });
    for (std::size_t i = 0; i < parts.size(); ++i) {
        std::set<int> inputs;
        std::set<int> outputs;
        for (const Port &port : parts[i].kind->outputs)
            outputs.insert(std::max(port.number, 0));
        for (const System::Wire &wire : wires) {
            if (wire.to.component == parts[i].id)
                inputs.insert(wire.to.number);
            if (wire.from.component == parts[i].id)
                outputs.insert(wire.from.number);
        }
        const auto append = [i](std::vector<AgentSpec::Slot> &slots, const std::set<int> &ports) {
            for (const int port : ports)
                slots.push_back({i, port});
            return std::pair(slots.size() - ports.size(), slots.size());
        };
        parts[i].inputs = append(spec.inputs, inputs);
        parts[i].outputs = append(spec.outputs, outputs);
    }
    for (const System::Wire &wire : wires)
        spec.links.push_back({slotOf(spec.outputs, find(wire.from.component)->outputs, wire.from.number),
                              slotOf(spec.inputs, find(wire.to.component)->inputs, wire.to.number)});
    std::ranges::stable_sort(spec.links, {}, &AgentSpec::Link::from);
    spec.parts = std::move(parts);
}

} // namespace twinlane::agents
