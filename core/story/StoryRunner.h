#pragma once

#include "core/scenario/Scenario.h"
#include "core/story/Motion.h"
#include "core/story/StoryEvent.h"
#include "core/story/Triggers.h"

#include <set>

namespace twinlane {

/// The storyboard's state machine. It is a copyable value, and refers only to the immutable scenario.
///
/// An element waits in standby from its parent's start until its own start trigger fires. It ends when all
/// its children are complete, and returns to standby if it may run again.
class StoryRunner
{
public:
    StoryRunner(const Scenario &scenario, Time step, bool keepsSamples = false);

    /// Carries out Init.
    void initialise(World &world);
    /// Fires the triggers that are true now and starts their actions. Returns false once the storyboard
    /// stops.
    bool evaluate(World &world, Time now);
    /// Lets the running actions fill in the agents' commands for the step that begins now.
    void advance(const World &world, Time now, std::vector<Command> &commands);

    /// What has happened since the last call.
    [[nodiscard]] std::vector<StoryEvent> takeEvents();
    [[nodiscard]] std::vector<ConditionSample> takeSamples() { return m_triggers.takeSamples(); }
    /// What was amiss at the start, and the actions that could not be carried out.
    [[nodiscard]] const Problems &problems() const { return m_problems; }
    /// The events and acts that have not started by now.
    [[nodiscard]] Problems omissions() const;
    /// The elements of the standard that the run has met and ignored.
    [[nodiscard]] const std::set<std::string> &unsupported() const { return m_unsupported; }

private:
    struct Running {
        StoryElementId element;
        AgentId actor;
        Motion motion;
    };

    [[nodiscard]] const StoryElement &element(StoryElementId id) const { return (*m_scenario)[id]; }
    [[nodiscard]] StoryStatus &status(StoryElementId id) { return m_statuses[id.index()]; }
    [[nodiscard]] std::vector<AgentId> actorsOf(StoryElementId action) const;

    void arm(StoryElementId id);
    void visit(StoryElementId id, World &world);
    [[nodiscard]] bool mayStart(StoryElementId id, const World &world);
    [[nodiscard]] std::optional<std::vector<AgentId>> poll(const Trigger &trigger, const World &world);
    void begin(StoryElementId id);
    void beginAction(StoryElementId id, World &world);
    void beginActionFor(StoryElementId id, AgentId actor, World &world);
    void carryOut(StoryElementId id, AgentId actor, World &world);
    /// Stops the motions of those who are gone, and lets go of the paths that nobody follows.
    void tidyUp(World &world);
    void endIfFinished(StoryElementId id);
    void stop(StoryElementId id);
    void note(StoryElementId id, Transition transition);
    void noteIgnored(const Ignored *ignored);

    const Scenario *m_scenario;
    Time m_step;
    Time m_now{};
    std::vector<StoryStatus> m_statuses;
    Triggers m_triggers;
    bool m_watchesPredicaments;
    std::vector<Running> m_running;
    std::vector<StoryEvent> m_events;
    Problems m_problems;
    std::set<std::string> m_unsupported;
};

} // namespace twinlane
