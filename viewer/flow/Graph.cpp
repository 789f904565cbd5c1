#include "viewer/flow/Graph.h"

#include "core/agents/SystemChecks.h"
#include "viewer/look/AgentWords.h"
#include "viewer/look/Words.h"

namespace twinlane {

using agents::SignalType;

namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(Graph)
};

bool isMinor(SignalType type)
{
    return type == SignalType::Vehicle || type == SignalType::State;
}

QString tipOf(const System::Component &component)
{
    return Texts::tr("%1\nPriority %2, every %3 ms")
        .arg(toQt(component.id), QString::number(component.priority),
             Words::number(toSeconds(component.cycle) * 1000, 1));
}

/// The part whose wish has come to this one, through any prioritizers and converters.
const AgentSpec::Part &authorOf(const AgentSpec &spec, const Cycle &cycle, const AgentSpec::Link &link)
{
    const std::int16_t origin = cycle.readings[link.from].origin;
    return spec.parts[origin < 0 ? spec.outputs[link.from].part : static_cast<std::size_t>(origin)];
}

Graph::Node nodeOf(const AgentSpec &spec, const AgentSpec::Part &part, std::span<const Reading> readings)
{
    Graph::Node node{
        part.id, part.sensor ? AgentWords::of(spec.sensors[*part.sensor]) : AgentWords::library(part.library),
        toQt(part.profile), tipOf(part), part.priority};
    node.element = part.profileOrigin.element;
    for (std::size_t slot = part.inputs.first; slot < part.inputs.second; ++slot)
        node.inputs.push_back({spec.inputs[slot].port});
    bool isActing = part.outputs.first == part.outputs.second;
    for (std::size_t slot = part.outputs.first; slot < part.outputs.second; ++slot) {
        const Reading reading = readings.empty() ? Reading() : readings[slot];
        node.outputs.push_back({spec.outputs[slot].port, AgentWords::of(reading)});
        isActing = isActing || reading.state == ComponentState::Acting;
    }
    node.look = isActing ? Graph::Look::Plain : Graph::Look::Idle;
    return node;
}

/// Those that the library has and those that wires use, and then a spare one if it takes any number.
std::vector<Graph::Pin> pinsOf(const System &system, const System::Component &component, bool areInputs)
{
    const agents::Library *library = agents::findLibrary(component.library);
    std::set<int> ports;
    for (const System::Wire &wire : system.wires) {
        if (const System::Port &end = areInputs ? wire.to : wire.from; end.component == component.id)
            ports.insert(end.number);
    }
    if (library) {
        for (const agents::Port &port : areInputs ? library->inputs : library->outputs)
            ports.insert(port.number);
    }
    const bool takesMore = ports.erase(agents::Port::anyNumber) > 0;
    std::vector<Graph::Pin> pins;
    for (const int port : ports) {
        const SignalType type =
            (areInputs ? agents::typeOfInput : agents::typeOfOutput)(system, {component.id, port});
        pins.push_back({port, type == SignalType::Any ? QString() : AgentWords::of(type)});
    }
    int spare = 0;
    while (ports.contains(spare))
        ++spare;
    if (takesMore)
        pins.push_back({spare, {}, true});
    return pins;
}

std::size_t indexOf(const std::vector<Graph::Pin> &pins, int port)
{
    return static_cast<std::size_t>(std::ranges::find(pins, port, &Graph::Pin::port) - pins.begin());
}

} // namespace

Graph graphOf(const AgentSpec &spec, const Cycle *cycle)
{
    const std::span<const Reading> readings = cycle ? cycle->readings : std::span<const Reading>();
    Graph graph;
    for (const AgentSpec::Part &part : spec.parts)
        graph.nodes.push_back(nodeOf(spec, part, readings));
    if (cycle && cycle->inControl >= 0)
        graph.nodes[static_cast<std::size_t>(cycle->inControl)].look = Graph::Look::Leading;

    for (const AgentSpec::Link &link : spec.links) {
        const auto [from, output] = spec.outputs[link.from];
        const auto [to, input] = spec.inputs[link.to];
        Graph::Wire &wire =
            graph.wires.emplace_back(Graph::Wire{{from, link.from - spec.parts[from].outputs.first},
                                                 {to, link.to - spec.parts[to].inputs.first},
                                                 isMinor(spec.parts[from].kind->output(output)->type)
                                                     || isMinor(spec.parts[to].kind->input(input)->type)});
        if (readings.empty() || readings[link.from].state != ComponentState::Acting) {
            wire.look = Graph::Look::Idle;
        } else if (spec.parts[to].library == "SignalPrioritizer"
                   && readings[spec.parts[to].outputs.first].winner == input) {
            wire.look = Graph::Look::Leading;
            graph.nodes[to].note =
                Texts::tr("%1 wins").arg(AgentWords::controller(authorOf(spec, *cycle, link).library));
        }
    }
    return graph;
}

Graph graphOf(const System &system)
{
    Graph graph;
    for (const System::Component &component : system.components) {
        const bool isKnown = agents::findLibrary(component.library) != nullptr;
        graph.nodes.push_back(
            {component.id, AgentWords::library(component.library),
             QString("%1 · %2").arg(QString::number(component.priority), toQt(component.id)),
             isKnown ? tipOf(component)
                     : Texts::tr("%1\nTwinlane has no such library.").arg(tipOf(component)),
             component.priority, pinsOf(system, component, true), pinsOf(system, component, false),
             isKnown ? Graph::Look::Plain : Graph::Look::Idle, component.origin.element});
    }
    const auto nodeNamed = [&graph](const std::string &id) {
        return static_cast<std::size_t>(std::ranges::find(graph.nodes, id, &Graph::Node::id)
                                        - graph.nodes.begin());
    };
    for (const System::Wire &wire : system.wires) {
        const std::size_t from = nodeNamed(wire.from.component);
        const std::size_t to = nodeNamed(wire.to.component);
        if (std::max(from, to) < graph.nodes.size())
            graph.wires.push_back({{from, indexOf(graph.nodes[from].outputs, wire.from.number)},
                                   {to, indexOf(graph.nodes[to].inputs, wire.to.number)},
                                   isMinor(agents::typeOfOutput(system, wire.from))
                                       || isMinor(agents::typeOfInput(system, wire.to)),
                                   agents::faultOf(system, wire) ? Graph::Look::Faulty : Graph::Look::Plain,
                                   wire.origin.element});
        else if (std::min(from, to) < graph.nodes.size())
            graph.nodes[std::min(from, to)].look = Graph::Look::Faulty;
    }
    return graph;
}

} // namespace twinlane
