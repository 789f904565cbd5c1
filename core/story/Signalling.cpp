#include "core/story/Signalling.h"

#include "core/story/Motion.h"

namespace twinlane {

namespace {

void show(const NamedValue &state, World &world, Time now)
{
    std::string &shown = world.signals[state.name];
    if (shown != state.value)
        world.changes.push_back({now, StateChange::Topic::Signal, {}, state.name, state.value});
    shown = state.value;
}

void enter(const SignalProgram &program, std::size_t phase, SignalProgramState &state, World &world, Time now)
{
    state.phase = phase;
    world.changes.push_back({now, StateChange::Topic::Phase, {}, program.name, program.phases[phase].name});
    for (const NamedValue &each : program.phases[phase].states)
        show(each, world, now);
}

} // namespace

void runSignalPrograms(const Scenario &scenario, World &world, Time now)
{
    for (std::size_t i = 0; i < scenario.signalPrograms.size(); ++i) {
        const SignalProgram &program = scenario.signalPrograms[i];
        if (i == world.signalPrograms.size())
            world.signalPrograms.push_back({program.delay});
        if (program.phases.empty())
            continue;
        SignalProgramState &state = world.signalPrograms[i];
        const Time cycle = program.startOf(program.phases.size());
        std::size_t phase = state.phase.value_or(0);
        if (cycle > Time()) {
            Time within = ((now - state.origin) % cycle + cycle) % cycle;
            for (phase = 0; within >= program.phases[phase].duration; ++phase)
                within -= program.phases[phase].duration;
        }
        if (phase != state.phase)
            enter(program, phase, state, world, now);
    }
}

Started start(const SignalStateAction &action, const Cue &cue, World &world)
{
    show(action.state, world, cue.now);
    return std::nullopt;
}

Started start(const SignalPhaseAction &action, const Cue &cue, World &world)
{
    const SignalProgram &program = cue.scenario.signalPrograms[action.program.index()];
    SignalProgramState &state = world.signalPrograms[action.program.index()];
    state.origin = cue.now - program.startOf(action.phase);
    enter(program, action.phase, state, world, cue.now);
    return std::nullopt;
}

} // namespace twinlane
