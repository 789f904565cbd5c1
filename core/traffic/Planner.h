#pragma once

#include "core/traffic/Gate.h"

namespace twinlane {

/// Extends the schedules of agents as they wake, and decides when each wakes next.
class Planner
{
public:
    /// For one district while the state is divided, and else for none.
    Planner(TrafficState &state, DistrictId district)
        : m_state(state), m_district(district), m_agenda(state.agendaOf(district)), m_course(state)
    {
    }

    /// The next of the agenda's alarms at this tick, each with those whom it rouses.
    void wakeDue(std::size_t count);

    /// Those who have been roused, and those whom they rouse in turn.
    void wakeRoused();

private:
    /// Why extending stopped.
    struct Pause {
        Restraint restraint;
        Tick wakeAt = never; ///< Besides before the tail, and whenever the restraint gives way.
    };

    /// Whether all it has to do is drive on, which concerns only its neighbours.
    [[nodiscard]] bool isRoutine(const Traveller &traveller) const;
    void wake(Slot slot);
    void plan(Slot slot);
    [[nodiscard]] Tick horizon();
    [[nodiscard]] Pause extend(Tick horizon);
    /// A reason to plan no further for now, although it could.
    [[nodiscard]] std::optional<Pause> keepOptionsOpen(const SpeedChoice &choice) const;
    /// Plans no further, and wakes before less than the least is left.
    [[nodiscard]] Pause pauseWhileCovered(const Restraint &restraint) const;
    /// After a denial, brakes for the frontier instead.
    [[nodiscard]] std::optional<Pause> stopAtFrontier(SpeedChoice &choice);
    /// Deals with the frontier. Returns whether it has moved.
    bool openFrontier();
    /// Forgets the way beyond the frontier, so that any other may be chosen. Returns false if that has been
    /// tried enough.
    bool tryAnotherWay();
    /// For one who stands at its schedule's firm end and cannot start. Nothing if it will be able to soon.
    [[nodiscard]] std::optional<Pause> standAtFrontier();
    [[nodiscard]] std::optional<Pause> standBehind(const Restraint &restraint);
    void settleInDistrict();
    void noteRestraint(const Restraint &restraint);
    void sleep(const Pause &pause);

    TrafficState &m_state;
    DistrictId m_district;
    Agenda &m_agenda;
    Course m_course;
    Restraint m_shown; ///< What best explains the new part of the schedule.
    Denial m_denial;   ///< The latest at the frontier.
    int m_waysTried = 0;
};

} // namespace twinlane
