#pragma once

#include "core/story/ConditionLog.h"
#include "core/story/Conditions.h"

#include <deque>

namespace twinlane {

/// Evaluates triggers, and remembers for each condition what its edge and delay need.
class Triggers
{
public:
    /// Refers to the conditions, which must outlive it.
    Triggers(const std::vector<Condition> &conditions, bool keepsSamples)
        : m_conditions(&conditions), m_memories(conditions.size())
    {
        if (keepsSamples)
            m_log.emplace(conditions);
    }

    /// Call once per step while the trigger is armed. If it fires, gives the entities that made it.
    [[nodiscard]] std::optional<std::vector<AgentId>> evaluate(const Trigger &trigger,
                                                               const Situation &situation);
    /// Forgets earlier evaluations, for when the trigger is armed anew.
    void reset(const Trigger &trigger);
    [[nodiscard]] std::vector<ConditionSample> takeSamples()
    {
        return m_log ? m_log->take() : std::vector<ConditionSample>();
    }

private:
    struct Result {
        bool value = false;
        std::vector<AgentId> entities;

        bool operator==(const Result &) const = default;
    };

    struct Memory {
        std::optional<bool> previous;                ///< Before edge detection.
        std::deque<std::pair<Time, Result>> pending; ///< Changes, and when the delay lets them out.
        Result current;
        std::optional<Placement> fixedTarget;
    };

    const Result &update(ConditionId id, const Situation &situation);

    const std::vector<Condition> *m_conditions;
    std::vector<Memory> m_memories;
    std::optional<ConditionLog> m_log;
};

} // namespace twinlane
