#include "core/agents/SystemChecks.h"

namespace twinlane::agents {

namespace {

/// A search for a type gives up after so many wires, since they may run in circles.
constexpr int mostWiresFollowed = 32;

const Library *libraryIn(const System &system, const std::string &id)
{
    const System::Component *component = system.find(id);
    return component ? findLibrary(component->library) : nullptr;
}

SignalType typeThrough(const System &system, const std::string &prioritizer, int &wiresLeft);

SignalType typeOfOutput(const System &system, const System::Port &port, int &wiresLeft)
{
    const Library *library = libraryIn(system, port.component);
    const Port *output = library ? library->output(port.number) : nullptr;
    if (!output)
        return SignalType::Any;
    return output->type == SignalType::Any ? typeThrough(system, port.component, wiresLeft) : output->type;
}

/// That of the first wire into it.
SignalType typeThrough(const System &system, const std::string &prioritizer, int &wiresLeft)
{
    for (const System::Wire &wire : system.wires) {
        if (wire.to.component != prioritizer || --wiresLeft < 0)
            continue;
        if (const SignalType type = typeOfOutput(system, wire.from, wiresLeft); type != SignalType::Any)
            return type;
    }
    return SignalType::Any;
}

} // namespace

SignalType typeOfOutput(const System &system, const System::Port &port)
{
    int wiresLeft = mostWiresFollowed;
    return typeOfOutput(system, port, wiresLeft);
}

SignalType typeOfInput(const System &system, const System::Port &port)
{
    const Library *library = libraryIn(system, port.component);
    const Port *input = library ? library->input(port.number) : nullptr;
    if (!input)
        return SignalType::Any;
    int wiresLeft = mostWiresFollowed;
    return input->type == SignalType::Any && input->number == Port::anyNumber
               ? typeThrough(system, port.component, wiresLeft)
               : input->type;
}

std::optional<Problem> faultOf(const System &system, const System::Wire &wire)
{
    const auto fault = [&](Message message, std::vector<std::string> arguments) {
        return Problem{Severity::Error, message, wire.origin.where(), std::move(arguments)};
    };
    for (const System::Port *port : {&wire.from, &wire.to}) {
        if (!system.find(port->component))
            return fault(Message("system.unknown-component",
                                 "the connection names '%1', which is no component of the system"),
                         {port->component});
    }
    if (const Library *library = libraryIn(system, wire.from.component);
        library && !library->output(wire.from.number))
        return fault(Message("system.no-output", "'%1' has no output %2"),
                     {wire.from.component, std::to_string(wire.from.number)});
    if (const Library *library = libraryIn(system, wire.to.component);
        library && !library->input(wire.to.number))
        return fault(Message("system.no-input", "'%1' has no input %2"),
                     {wire.to.component, std::to_string(wire.to.number)});
    const SignalType sent = typeOfOutput(system, wire.from);
    const SignalType taken = typeOfInput(system, wire.to);
    if (sent == taken || sent == SignalType::Any || taken == SignalType::Any)
        return std::nullopt;
    return fault(
        Message("system.mistyped", "'%1' sends a signal of the type %2, but input %3 of '%4' takes %5"),
        {wire.from.component, std::string(nameOf(sent)), std::to_string(wire.to.number), wire.to.component,
         std::string(nameOf(taken))});
}

void reportUnknownLibrary(const std::string &name, const SourceLocation &where, Problems &problems)
{
    problems.blocking(Message("system.unknown-library", "Twinlane has no component library '%1'"), where,
                      {name});
}

void checkSettings(const Library &library, const Settings &settings, Problems &problems)
{
    for (const Setting &setting : settings.all) {
        const xml::Field *field = library.parameter(setting.key);
        if (std::optional<Problem> problem =
                field && !setting.distribution ? field->check(setting.text) : std::nullopt) {
            problem->where = setting.where;
            problems.add(std::move(*problem));
        }
    }
}

void checkSystem(const System &system, bool isBlueprint, Problems &problems)
{
    for (const System::Component &component : system.components) {
        if (system.find(component.id) != &component)
            problems.error(Message("system.duplicate", "a second component has the id '%1', and is left out"),
                           component.origin.where(), {component.id});
        if (const Library *library = findLibrary(component.library))
            checkSettings(*library, component.settings, problems);
        else if (isBlueprint)
            problems.warning(
                Message("system.left-out", "Twinlane has no component library '%1', so '%2' is left out"),
                component.origin.where(), {component.library, component.id});
        else
            reportUnknownLibrary(component.library, component.origin.where(), problems);
    }
    for (const System::Wire &wire : system.wires) {
        if (std::optional<Problem> fault = faultOf(system, wire))
            problems.add(std::move(*fault));
    }
}

} // namespace twinlane::agents
