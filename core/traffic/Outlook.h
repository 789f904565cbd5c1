#pragma once

#include "core/traffic/TrafficState.h"

namespace twinlane {

struct SpeedChoice {
    Speed speed = 0;
    Restraint restraint;
    bool restsOnTail = false;     ///< It is slow only because the leader has not planned that far yet.
    bool restsOnForecast = false; ///< It follows an entity that is under way and not speeding up.
};

struct Room {
    Distance limit = unbounded;
    Restraint restraint;
};

/// The leaders, obstacles and speed limits on an agent's legs, on its own odometer, and the speed that they
/// allow.
///
/// Following is Newell's rule, applied to where one could stop rather than where one is: the agent's reach
/// stays behind where its leader's was a reaction time ago.
class Outlook
{
public:
    struct Mark {
        std::size_t leaders = 0;
        std::size_t obstacles = 0;
        std::size_t limits = 0;
    };

    explicit Outlook(const TrafficState &state) : m_state(state) {}

    /// Starts afresh, with nothing but the one whom the agent is letting in.
    void reset(Slot slot);
    /// If the leg is not claimed yet, the agent would join it at the back.
    void addLeg(std::size_t index);
    [[nodiscard]] Mark mark() const { return {m_leaders.size(), m_obstacles.size(), m_limits.size()}; }
    void rollBack(const Mark &mark);

    /// For the tick after the schedule's firm end.
    [[nodiscard]] SpeedChoice choose();
    /// Whether the agent has to mind its grip, which walkers never do.
    [[nodiscard]] bool isSlippery() const { return m_isSlippery; }
    /// How far the agent could get if everybody else did no more than they have planned.
    [[nodiscard]] Room room() const;

private:
    struct Leader {
        Slot slot;
        const Schedule *schedule = nullptr;
        Distance shift = 0; ///< From its reach to the limit of ours.
        Tick until = never; ///< When it is out of the way.
        Tick steadyFrom = 0;
        Distance knownFree = -unbounded; ///< A limit that it gave earlier. Limits never move back.
    };

    struct Limit {
        Stretch stretch;
        Speed speed = 0;
    };

    [[nodiscard]] bool mustPullOut(const Leg &leg) const;
    void addLeaders(const Leg &leg, std::size_t position, Distance movedOver);
    void addLimits(const Leg &leg, Distance end);
    void addLimitForChange(std::size_t index);
    [[nodiscard]] Speed freeSpeed(Progress at) const;
    void follow(Leader &leader, Tick tick, Progress at, SpeedChoice &choice) const;
    [[nodiscard]] Speed keepBehind(Progress at, Distance comfortable, Distance safe) const;
    [[nodiscard]] SpeedChoice withinGrip(SpeedChoice choice) const;

    const TrafficState &m_state;
    Slot m_slot;
    const Traveller *m_traveller = nullptr;
    bool m_isSlippery = false;
    std::vector<Leader> m_leaders;
    std::vector<Obstacle> m_obstacles;
    std::vector<Limit> m_limits;
};

/// What an agent makes of a speed limit.
[[nodiscard]] inline Speed desiredSpeed(const Character &character, const SpeedStep &step)
{
    return std::min(character.topSpeed,
                    step.isBend ? step.limit : step.limit * character.percentOfLimit / 100);
}

/// The highest next speed that keeps the reach within the limit, or else comfortable braking.
[[nodiscard]] inline Speed brakeFor(Progress at, Distance limit)
{
    return std::max(speedWithin(at, limit), at.braked().speed);
}

} // namespace twinlane
