#include "core/base/Text.h"
#include "core/openscenario/ActionReaders.h"

namespace twinlane::openscenario {

namespace {

/// Longer than any run, and short enough for thousands of phases to be added up.
constexpr double forever = 1e9;

SignalProgramId findProgram(const std::string &name, const Element &element, const Reading &reading)
{
    const std::vector<SignalProgram> &programs = reading.state().scenario.signalPrograms;
    const auto found = std::ranges::find(programs, name, &SignalProgram::name);
    if (found == programs.end()) {
        reading.problems().error(Message("signal.unknown-controller", "there is no signal controller '%1'"),
                                 element.location(), {name});
        throw GiveUp();
    }
    return SignalProgramId(static_cast<std::size_t>(found - programs.begin()));
}

SignalProgram::Phase readPhase(const Element &element, const std::string &programName, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    const bool isEndless =
        asciiLowercase(reading.scope().resolveOrKeep(element.value("duration"))).starts_with("inf");
    SignalProgram::Phase phase{
        fields.text("name"), fromSeconds(isEndless ? forever : std::min(fields.number("duration"), forever))};
    // A group is the signals of the road's controller that has the program's name as its id.
    if (const Element group = element.child("TrafficSignalGroupState")) {
        for (const SignalController &controller : reading.state().network.map().controllers) {
            for (const std::string &id :
                 controller.id == programName ? controller.signalIds : std::vector<std::string>())
                phase.states.push_back({id, reading.fields(group).text("state")});
        }
        if (phase.states.empty())
            reading.problems().warning(
                Message("signal.empty-group",
                        "the road has no controller '%1', so this state sets no signal"),
                group.location(), {programName});
    }
    for (const Element &state : element.children("TrafficSignalState"))
        phase.states.push_back(readSignalState(state, "trafficSignalId", reading));
    return phase;
}

} // namespace

NamedValue readSignalState(const Element &element, std::string_view idAttribute, const Reading &reading)
{
    NamedValue state{reading.fields(element).text(idAttribute), reading.fields(element).text("state")};
    std::optional<std::set<std::string_view>> &known = reading.state().signalIds;
    if (!known) {
        known.emplace();
        for (const Road &road : reading.state().network.roads()) {
            for (const Signal &signal : road.signals)
                known->insert(signal.id);
        }
    }
    if (!known->contains(state.name))
        reading.problems().warning(Message("signal.unknown", "the road has no signal '%1'"),
                                   element.location(), {state.name});
    return state;
}

void readSignalPrograms(const Element &signals, const Reading &reading)
{
    constexpr std::size_t mostPhases = 1000;
    std::vector<SignalProgram> &programs = reading.state().scenario.signalPrograms;
    const std::vector<Element> elements = signals.children("TrafficSignalController");
    for (const Element &element : elements) {
        SignalProgram &program = programs.emplace_back(reading.fields(element).text("name"));
        for (const Element &phase : element.children("Phase"))
            program.phases.push_back(readPhase(phase, program.name, reading));
        if (program.phases.size() > mostPhases || programs.size() > mostPhases) {
            throw Refusal(
                Message("signal.too-many",
                        "there are more signal controllers, or phases in one, than the limit of %1"),
                element.location(), {std::to_string(mostPhases)});
        }
    }
    for (std::size_t i = 0; i < programs.size(); ++i) {
        try {
            std::set<std::size_t> seen;
            for (std::size_t at = i; seen.insert(at).second;) {
                const Fields fields = reading.fields(elements[at]);
                programs[i].delay += fromSeconds(std::min(fields.number("delay"), forever));
                if (const std::string reference = fields.text("reference"); !reference.empty())
                    at = findProgram(reference, elements[at], reading).index();
            }
        } catch (const GiveUp &) {
            continue; // It is reported, and the delay counts from the start.
        }
    }
}

SignalPhaseAction readSignalPhase(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    const SignalProgramId id = findProgram(fields.text("trafficSignalControllerRef"), element, reading);
    const SignalProgram &program = reading.state().scenario.signalPrograms[id.index()];
    const auto phase = std::ranges::find(program.phases, fields.text("phase"), &SignalProgram::Phase::name);
    if (phase == program.phases.end()) {
        reading.problems().error(
            Message("signal.unknown-phase", "the signal controller '%1' has no phase '%2'"),
            element.location(), {program.name, fields.text("phase")});
        throw GiveUp();
    }
    return {id, static_cast<std::size_t>(phase - program.phases.begin())};
}

Action readSignalStateChange(const Element &element, const Reading &reading)
{
    return SignalStateAction{readSignalState(element, "name", reading)};
}

Action readSignalPhaseChange(const Element &element, const Reading &reading)
{
    return readSignalPhase(element, reading);
}

} // namespace twinlane::openscenario
