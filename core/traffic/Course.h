#pragma once

#include "core/traffic/Outlook.h"

#include <utility>

namespace twinlane {

/// How far an agent's reach may go before something must be decided.
struct Frontier {
    enum class Kind : std::uint8_t {
        LegEnd,   ///< The next corridor is yet to be entered.
        Gate,     ///< A stretch to keep clear begins, so that it needs locks and room beyond.
        Standoff, ///< It must change lanes by here.
        Bay,
    };

    Kind kind = Kind::LegEnd;
    Distance limit = unbounded;
    Stretch gate; ///< The gate's first stretch.
};

/// One agent's schedule while it is being extended. Legs can be tried out before they are claimed.
class Course
{
public:
    struct Mark {
        Tick tick = 0;
        std::size_t included = 0;
        Distance cleared = 0;
        Frontier frontier;
        Outlook::Mark outlook;
    };

    explicit Course(TrafficState &state) : m_state(state), m_outlook(state) {}

    /// Starts from the agent's claimed legs, which is needed again after changing them.
    void begin(Slot slot);

    /// Whether entering it is not for the agent's district to decide.
    [[nodiscard]] bool isOutOfBounds(CorridorId id) const
    {
        return m_state.isDivided && m_state.model->districts.of(id) != m_traveller->district;
    }
    /// Notes that it has met something that its district cannot settle alone.
    void refer() { m_isReferred = true; }
    [[nodiscard]] bool isReferred() const { return m_isReferred; }
    /// Asks isReferred() for the last time in this agent's turn.
    [[nodiscard]] bool takeReferral() { return std::exchange(m_isReferred, false); }

    [[nodiscard]] TrafficState &state() const { return m_state; }
    [[nodiscard]] Slot slot() const { return m_slot; }
    [[nodiscard]] Traveller &traveller() const { return *m_traveller; }
    [[nodiscard]] Schedule &schedule() const { return m_traveller->schedule(); }
    [[nodiscard]] Outlook &outlook() { return m_outlook; }
    [[nodiscard]] const Frontier &frontier() const { return m_frontier; }
    /// How many of the legs are taken into account.
    [[nodiscard]] std::size_t included() const { return m_included; }

    [[nodiscard]] bool wouldPassFrontier(Speed speed) const
    {
        const Progress next = schedule().firmEnd().then(speed);
        return (m_outlook.isSlippery() ? m_state.grip.reachOf(next) : next.reach()) > m_frontier.limit;
    }
    /// The next speed on the way to a stop at the frontier, in place of one that would pass it.
    [[nodiscard]] Speed brakeForFrontier(Speed wanted) const
    {
        const Progress at = schedule().firmEnd();
        const Speed safe = brakeFor(at, m_frontier.limit);
        return m_outlook.isSlippery() ? std::min({safe, wanted, m_state.grip.brakeFor(at, m_frontier.limit)})
                                      : safe;
    }
    /// At a leg's end: goes on to the next, or finds that it begins with a gate.
    void lookBeyondLeg();
    /// Takes in the whole gate at the frontier, with all others that leave no room to stop in between, and
    /// moves the frontier beyond it. Nothing if it has no end.
    std::optional<Stretch> enterGate();

    [[nodiscard]] Mark mark() const;
    void rollBack(const Mark &mark);
    /// On a slippery road it looks further than its tail reaches. It claims no leg out there, since others
    /// may yet get in ahead of it.
    void claimIncluded();

    /// An agent is clear of a gate if it can get this far beyond it with its rear.
    static constexpr Distance clearance = toDistance(1.25);

private:
    [[nodiscard]] Distance endOf(const Leg &leg) const
    {
        return leg.origin + m_state.corridor(leg.corridor).length;
    }
    /// The first stretch to keep clear on the included legs that ends beyond this distance.
    [[nodiscard]] std::optional<Stretch> keepClearAfter(Distance distance) const;
    /// Makes sure that there is a leg after the included ones, if the way goes on within its bounds.
    bool chooseLeg();
    void findFrontier();

    TrafficState &m_state;
    Slot m_slot;
    Traveller *m_traveller = nullptr;
    Outlook m_outlook;
    std::size_t m_included = 0;
    Frontier m_frontier;
    bool m_isReferred = false;
};

} // namespace twinlane
