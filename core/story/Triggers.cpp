#include "core/story/Triggers.h"

#include <utility>

namespace twinlane {

namespace {

/// An edge needs a previous evaluation: what is true from the outset has not risen.
bool passesEdge(Edge edge, std::optional<bool> previous, bool value)
{
    if (edge == Edge::None)
        return value;
    return previous == !value && (edge == Edge::RisingOrFalling || value == (edge == Edge::Rising));
}

} // namespace

std::optional<std::vector<AgentId>> Triggers::evaluate(const Trigger &trigger, const Situation &situation)
{
    std::optional<std::vector<AgentId>> fired;
    for (const std::vector<ConditionId> &group : trigger.groups) {
        // No short cut: every condition must see every step, for its edge and its delay.
        bool all = true;
        for (const ConditionId id : group)
            all = update(id, situation).value && all;
        if (!all)
            continue;
        std::vector<AgentId> &entities = fired ? *fired : fired.emplace();
        for (const ConditionId id : group)
            std::ranges::copy(m_memories[id.index()].current.entities, std::back_inserter(entities));
    }
    return fired;
}

void Triggers::reset(const Trigger &trigger)
{
    for (const std::vector<ConditionId> &group : trigger.groups) {
        for (const ConditionId id : group)
            m_memories[id.index()] = {};
    }
}

const Triggers::Result &Triggers::update(ConditionId id, const Situation &situation)
{
    const Condition &condition = (*m_conditions)[id.index()];
    Memory &memory = m_memories[id.index()];
    Result result;
    if (condition.isByEntity) {
        for (const AgentId entity : condition.triggeringEntities) {
            if (situation.world[entity].present
                && holds(condition.test, entity, situation, memory.fixedTarget))
                result.entities.push_back(entity);
        }
        result.value = !result.entities.empty()
                       && (!condition.needsAllEntities || result.entities == condition.triggeringEntities);
    } else {
        result.value = holds(condition.test, {}, situation, memory.fixedTarget);
    }

    result.value = passesEdge(condition.edge, std::exchange(memory.previous, result.value), result.value);
    if (result != (memory.pending.empty() ? memory.current : memory.pending.back().second))
        memory.pending.emplace_back(situation.now + condition.delay, std::move(result));
    for (; !memory.pending.empty() && memory.pending.front().first <= situation.now;
         memory.pending.pop_front())
        memory.current = std::move(memory.pending.front().second);
    return memory.current;
}

} // namespace twinlane
