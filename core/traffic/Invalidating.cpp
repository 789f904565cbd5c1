#include "core/traffic/Invalidating.h"

#include "core/traffic/Locks.h"
#include "core/traffic/Rivals.h"

#include <deque>
#include <utility>

namespace twinlane {

namespace {

class Invalidator
{
public:
    struct Order {
        Slot slot;
        Distance limit = 0;
        InvalidationCause cause = InvalidationCause::Entity;
        AgentId by;
    };

    explicit Invalidator(TrafficState &state) : m_state(state) {}

    void run(const Order &first)
    {
        for (m_orders = {first}; !m_orders.empty(); m_orders.pop_front()) {
            const Order order = m_orders.front();
            if (!cut(order))
                continue;
            holdBackFollowers(order.slot);
            holdBackRivals(order.slot);
            releaseWaiters(order.slot);
        }
    }

private:
    [[nodiscard]] bool wouldStopInGate(const Traveller &traveller, Distance front) const
    {
        const Stretch body{front - traveller.character.length, front};
        const std::vector<Leg> &legs = traveller.schedule().legs;
        return std::any_of(
            legs.begin() + traveller.firstHeld, legs.begin() + traveller.claimed, [&](const Leg &leg) {
                return std::ranges::any_of(m_state.corridor(leg.corridor).keepClear, [&](Stretch clear) {
                    return clear.shifted(leg.origin).overlaps(body);
                });
            });
    }

    /// The latest from which the tail stays within the limit, and out of junctions if it still can.
    [[nodiscard]] Tick lastSafeTick(const Traveller &traveller, Distance limit) const
    {
        const Schedule &schedule = traveller.schedule();
        Tick latest = std::max(schedule.firmUntil(), m_state.now);
        while (latest > m_state.now && m_state.grip.reachOf(schedule.at(latest)) > limit)
            --latest;
        for (Tick tick = latest; tick >= m_state.now; --tick) {
            if (!wouldStopInGate(traveller, schedule.at(tick).reach()))
                return tick;
        }
        return latest;
    }

    /// Keeps one entry for each agent and tick.
    Invalidation &entryFor(Slot slot, InvalidationCause cause, AgentId by)
    {
        Traveller &traveller = m_state[slot];
        std::vector<Invalidation> &log = m_state.invalidations;
        if (std::exchange(traveller.invalidatedAt, m_state.now) == m_state.now) {
            if (const auto known =
                    std::ranges::find(log.rbegin(), log.rend(), traveller.trail.agent, &Invalidation::agent);
                known != log.rend())
                return *known;
        }
        log.push_back({m_state.now, traveller.trail.agent, cause, by, traveller.schedule(),
                       traveller.schedule().reach()});
        return log.back();
    }

    bool cut(const Order &order)
    {
        Traveller &traveller = m_state[order.slot];
        if (traveller.activity != Activity::Travelling || traveller.trail.present.until <= m_state.now
            || traveller.schedule().reach() <= order.limit)
            return false;
        Schedule shorter = traveller.schedule();
        const Tick tick = lastSafeTick(traveller, order.limit);
        shorter.cutAt(tick);
        shorter.coastTo(tick);
        for (Progress at = shorter.firmEnd(); at.speed > 0 && at.reach() > order.limit;
             at = shorter.firmEnd())
            shorter.extend(std::max({speedWithin(at, order.limit), at.speed - m_state.grip.hardest, 0}));
        if (shorter.reach() >= traveller.schedule().reach())
            return false;
        if (shorter.firmUntil() > tick) {
            m_state.shaken.emplace_back(m_state.now, order.slot);
            traveller.steadyFrom = shorter.firmUntil();
        }
        entryFor(order.slot, order.cause, order.by).reach = shorter.reach();
        traveller.schedule() = std::move(shorter);
        forgetPlans(order.slot);
        return true;
    }

    /// Whether the schedule gets as far as this leg. One that leads back into a lane that the agent has not
    /// yet left holds its place there, so it stays in any case.
    [[nodiscard]] static bool isBinding(const Traveller &traveller, std::size_t index)
    {
        const Schedule &schedule = traveller.schedule();
        const Leg &leg = schedule.legs[index];
        if (leg.blend == 0)
            return leg.start < schedule.reach();
        const Leg &before = schedule.legs[index - 1];
        const bool leadsBack = index > 1 && schedule.legs[index - 2].corridor == leg.corridor
                               && leg.start < before.start + before.blend + traveller.character.length;
        return leadsBack || leg.start < schedule.firmEnd().distance;
    }

    /// What it had settled beyond its new schedule is open again.
    void forgetPlans(Slot slot)
    {
        Traveller &traveller = m_state[slot];
        const Schedule &schedule = traveller.schedule();
        std::size_t kept = traveller.firstHeld + 1;
        while (kept < traveller.claimed && isBinding(traveller, kept))
            ++kept;
        if (kept < traveller.claimed) {
            m_state.dismissHelper(slot);
            if (traveller.letsIn)
                m_state.dismissHelper(traveller.letsIn);
            if (traveller.bay) {
                m_state.bayHolders[std::exchange(traveller.bay, BayId()).index()] = {};
                ++m_state.baysWanted;
            }
        }
        m_state.dropLegsFrom(slot, kept);
        m_state.noteDepartures(slot);
        traveller.cleared =
            std::min(traveller.cleared, schedule.firmEnd().distance - traveller.character.length);
        traveller.trail.present.until = never;
        traveller.stuckSince = never;
        const bool hasCrashed =
            traveller.hindrance == Hindrance::Crash && traveller.pausedUntil > m_state.now;
        m_state.noteDecision(slot, {hasCrashed ? Hindrance::Crash : Hindrance::Obstacle});
        m_state.wake(slot, m_state.now);
    }

    void holdBackFollowers(Slot slot)
    {
        const Traveller &traveller = m_state[slot];
        const Distance rear = traveller.schedule().reach() - traveller.span();
        for (std::size_t i = traveller.firstHeld; i < traveller.claimed && !traveller.isWalking(); ++i) {
            const Leg &leg = traveller.schedule().legs[i];
            const std::vector<Occupant> &occupants = m_state[leg.corridor].occupants;
            const std::size_t position = m_state.positionOn(slot, leg);
            for (std::size_t behind = position + 1;
                 behind < occupants.size() && rear < occupants[position].leaves; ++behind) {
                const Occupant &follower = occupants[behind];
                const Distance limit = rear - leg.origin + follower.origin;
                if (limit < follower.leaves || !follower.leavesEarly)
                    m_orders.push_back({follower.slot, limit - m_state[follower.slot].character.gap,
                                        InvalidationCause::Leader, traveller.trail.agent});
                if (!follower.leavesEarly)
                    break;
            }
        }
    }

    void holdBackRivals(Slot slot)
    {
        const Traveller &traveller = m_state[slot];
        for (std::size_t i = traveller.firstHeld; i < traveller.claimed; ++i) {
            const Leg &leg = traveller.schedule().legs[i];
            for (const Conflict &conflict : m_state.corridor(leg.corridor).conflicts) {
                const Period own =
                    passage(traveller.schedule(), traveller.span(), conflict.own.shifted(leg.origin));
                for (const Occupant &rival : m_state[conflict.other].occupants) {
                    if (own.until > m_state.now
                        && own.overlaps(lockOf(m_state, rival, conflict, traveller.character.gauge)))
                        m_orders.push_back({rival.slot, rival.origin + conflict.theirs.from,
                                            InvalidationCause::Lock, traveller.trail.agent});
                }
            }
        }
    }

    void releaseWaiters(Slot slot)
    {
        for (const Slot waiter : m_state[slot].waiters) {
            if (m_state[waiter].blocker == slot && m_state[waiter].hindrance == Hindrance::Lock)
                entryFor(waiter, InvalidationCause::Release, m_state[slot].trail.agent);
        }
        m_state.wakeWaitersOf(slot);
    }

    TrafficState &m_state;
    std::deque<Order> m_orders;
};

} // namespace

void holdBack(TrafficState &state, Slot slot, Distance limit, InvalidationCause cause, AgentId by)
{
    if (state[slot].schedule().reach() > limit)
        Invalidator(state).run({slot, limit, cause, by});
}

} // namespace twinlane
