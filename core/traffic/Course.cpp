#include "core/traffic/Course.h"

#include "core/traffic/Parking.h"
#include "core/traffic/Prefetch.h"
#include "core/traffic/Wayfinding.h"

namespace twinlane {

void Course::begin(Slot slot)
{
    m_slot = slot;
    m_traveller = &m_state[slot];
    m_outlook.reset(slot);
    const Distance rear = schedule().firmEnd().distance - m_traveller->character.length;
    for (m_included = m_traveller->firstHeld; m_included < m_traveller->claimed; ++m_included) {
        if (m_included + 1 == m_traveller->claimed || rear < m_state.occupantFor(slot, m_included).leaves)
            m_outlook.addLeg(m_included);
    }
    m_traveller->cleared = std::max(m_traveller->cleared, rear);
    findFrontier();
}

std::optional<Stretch> Course::keepClearAfter(Distance distance) const
{
    const std::vector<Leg> &legs = schedule().legs;
    for (std::size_t i = m_traveller->firstHeld; i < m_included; ++i) {
        const Distance end = i + 1 < m_included ? legs[i + 1].start : unbounded;
        if (end <= distance)
            continue;
        for (const Stretch &stretch : m_state.corridor(legs[i].corridor).keepClear) {
            const Stretch own = stretch.shifted(legs[i].origin);
            if (own.to > std::max(distance, legs[i].start) && own.from < end)
                return own;
        }
    }
    return std::nullopt;
}

void Course::findFrontier()
{
    const Leg &last = schedule().legs[m_included - 1];
    const Distance setBack = m_traveller->character.setBack;
    const std::optional<Stretch> gate = keepClearAfter(m_traveller->cleared);
    m_frontier = gate ? Frontier{Frontier::Kind::Gate, gate->from - setBack, *gate}
                      : Frontier{Frontier::Kind::LegEnd, endOf(last) - setBack};
    if (m_state.goalOn(*m_traveller, last) <= m_frontier.limit + setBack)
        m_frontier = {};
    if (const Distance latest = neededChange(m_state, *m_traveller, last).latest; latest < m_frontier.limit)
        m_frontier = {Frontier::Kind::Standoff, latest};
    if (m_traveller->bay && m_state.streets()[m_traveller->bay].lane == last.corridor) {
        const Distance stop =
            last.origin + stopForBay(m_state.streets()[m_traveller->bay], m_traveller->character);
        if (stop < m_frontier.limit)
            m_frontier = {Frontier::Kind::Bay, stop};
    }
}

bool Course::chooseLeg()
{
    std::vector<Leg> &legs = schedule().legs;
    if (legs.size() > m_included)
        return true;
    // Before the choice, which would be biased if only one of its outcomes were made anew.

    if (std::ranges::any_of(m_state.corridor(legs.back().corridor).next,
                            [this](CorridorId id) { return isOutOfBounds(id); })) {
        refer();
        return false;
    }
    const Distance end = endOf(legs.back());
    const CorridorId next = chooseNext(m_state, *m_traveller, legs.back().corridor);
    if (!next)
        return false;
    prefetchBranch(m_state, next);
    legs.push_back({next, end, end});
    return true;
}

void Course::lookBeyondLeg()
{
    if (!chooseLeg()) {
        m_frontier.kind = Frontier::Kind::Standoff;
        return;
    }
    const Leg &next = schedule().legs[m_included];
    const std::vector<Stretch> &keepClear = m_state.corridor(next.corridor).keepClear;
    if (!keepClear.empty() && keepClear.front().from <= m_traveller->character.setBack) {
        m_frontier = {Frontier::Kind::Gate, m_frontier.limit, keepClear.front().shifted(next.origin)};
        return;
    }
    m_outlook.addLeg(m_included++);
    findFrontier();
}

std::optional<Stretch> Course::enterGate()
{
    constexpr Distance longestGate = toDistance(1000);
    const Character &character = m_traveller->character;
    const Distance refuge = character.length + clearance + character.setBack;
    Stretch gate = m_frontier.gate;
    while (gate.length() < longestGate) {
        const Leg &last = schedule().legs[m_included - 1];
        if (const std::optional<Stretch> next = keepClearAfter(gate.to);
            next && next->from < gate.to + refuge) {
            gate.to = next->to;
        } else if (endOf(last) >= gate.to + refuge || m_state.goalOn(*m_traveller, last) != unbounded) {
            m_traveller->cleared = gate.to;
            findFrontier();
            return gate;
        } else if (chooseLeg()) {
            m_outlook.addLeg(m_included++);
        } else {
            break;
        }
    }
    return std::nullopt;
}

Course::Mark Course::mark() const
{
    return {schedule().firmUntil(), m_included, m_traveller->cleared, m_frontier, m_outlook.mark()};
}

void Course::rollBack(const Mark &mark)
{
    schedule().cutAt(mark.tick);
    m_included = mark.included;
    m_traveller->cleared = mark.cleared;
    m_frontier = mark.frontier;
    m_outlook.rollBack(mark.outlook);
}

void Course::claimIncluded()
{
    std::size_t due = m_included;
    if (m_outlook.isSlippery()) {
        const Character &character = m_traveller->character;
        const Distance needed =
            std::max(schedule().reach(), m_traveller->cleared + character.length + clearance);
        while (due > m_traveller->claimed && schedule().legs[due - 1].start - character.setBack >= needed)
            --due;
    }
    if (m_traveller->claimed >= due)
        return;
    if (m_traveller->letsIn)
        m_state.dismissHelper(m_traveller->letsIn);
    m_state.dismissHelper(m_slot);
    while (m_traveller->claimed < due)
        m_state.claimLeg(m_slot);
}

} // namespace twinlane
