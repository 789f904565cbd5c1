#pragma once

#include "core/agents/Context.h"
#include "core/base/Profiler.h"

namespace twinlane::agents {

/// One agent's components at work. A copy is a checkpoint.
class Pilot
{
public:
    Pilot(std::shared_ptr<const AgentSpec> spec, std::uint64_t seed);

    [[nodiscard]] const AgentSpec &spec() const { return *m_spec; }
    [[nodiscard]] Controls &controls() { return m_controls; }
    [[nodiscard]] const Controls &controls() const { return m_controls; }

    /// Whether any of its components has something to do in the step that ends at `now`.
    [[nodiscard]] bool isDue(Time now, Time step) const;
    /// Takes note of what the storyboard has done to the agent, and asks of it. At every step.
    void listen(const Agent &self, const Command &script);
    /// A round has two phases, between which another program may read the sensors and answer.
    enum class Phase : std::uint8_t { Sensing, Acting };

    /// By falling priority, triggers the components that are due, and then hands on their outputs. Adds what
    /// has changed its state or taken control.
    void run(Phase phase, const Scene &scene, const Agent &self, AgentId id, const Command &script, Time now,
             Time step, std::vector<StateChange> &changes, Profiler *profiler);
    /// What the components have made of the script, for one step.
    [[nodiscard]] Command command(const Agent &self, const Command &script, double seconds);
    [[nodiscard]] Cycle cycle(AgentId id, Time now, bool withSignals) const;

private:
    void publish(const AgentSpec::Part &part);
    void noteChanges(AgentId id, Time now, std::vector<StateChange> &changes);

    std::shared_ptr<const AgentSpec> m_spec;
    std::size_t m_sensingParts = 0; ///< Those of the priorities above any that drives.
    std::vector<std::any> m_components;
    std::vector<Signal> m_inputs;
    std::vector<Signal> m_outputs;
    std::vector<Reading> m_sent; ///< For each output, what was last handed on.
    Controls m_controls;
    std::vector<ComponentState> m_notedStates;
    std::int16_t m_notedControl = -1;
    std::optional<double>
        m_ownSpeed; ///< What its last command left, so that any other is the storyboard's doing.
    bool m_hasOrderedOffset = false;
};

} // namespace twinlane::agents
