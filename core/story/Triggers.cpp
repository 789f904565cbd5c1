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

/// The one that is nearer to meeting the condition, or further from it if all entities must.
std::optional<double> decidingValue(const Condition &condition, std::optional<double> a,
                                    std::optional<double> b)
{
    const std::optional<Criterion> criterion = a && b ? criterionOf(condition.test) : std::nullopt;
    if (!a || !b || !criterion)
        return a ? a : b;
    const bool isNearer = criterion->threshold.shortfall(*a) < criterion->threshold.shortfall(*b);
    return isNearer != condition.needsAllEntities ? a : b;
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
    Observation seen;
    if (condition.isByEntity) {
        for (const AgentId entity : condition.triggeringEntities) {
            const Observation own = situation.world[entity].present
                                        ? observe(condition.test, entity, situation, memory.fixedTarget)
                                        : Observation();
            if (own.holds)
                result.entities.push_back(entity);
            seen.value = decidingValue(condition, seen.value, own.value);
        }
        seen.holds = !result.entities.empty()
                     && (!condition.needsAllEntities || result.entities == condition.triggeringEntities);
    } else {
        seen = observe(condition.test, {}, situation, memory.fixedTarget);
    }

    const std::optional<bool> previous = std::exchange(memory.previous, seen.holds);
    result.value = passesEdge(condition.edge, previous, seen.holds);
    if (result != (memory.pending.empty() ? memory.current : memory.pending.back().second))
        memory.pending.emplace_back(situation.now + condition.delay, std::move(result));
    for (; !memory.pending.empty() && memory.pending.front().first <= situation.now;
         memory.pending.pop_front())
        memory.current = std::move(memory.pending.front().second);
    if (m_log)
        m_log->offer({situation.now, id, std::optional<float>(seen.value), seen.holds, memory.current.value,
                      !previous});
    return memory.current;
}

} // namespace twinlane
