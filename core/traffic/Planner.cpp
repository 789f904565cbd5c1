#include "core/traffic/Planner.h"

#include "core/traffic/Jams.h"
#include "core/traffic/LaneChanges.h"
#include "core/traffic/Parking.h"
#include "core/traffic/Prefetch.h"

namespace twinlane {

namespace {

constexpr Tick wakeLead = toTicks(1);      ///< Before the tail would begin.
constexpr Tick leastSchedule = toTicks(5); ///< With its tail, unless that stops for something undecided.
/// Nearer to a line than this, one who stands does not move up.
constexpr Distance atTheLine = toDistance(0.1);

} // namespace

void Planner::wakeDue(std::size_t count)
{
    const std::span<Alarm> due = m_agenda.alarmsAt(m_state.now);
    if (m_agenda.woken == 0 && count > 0)
        std::ranges::sort(due);
    for (const std::size_t end = m_agenda.woken + count; m_agenda.woken < end; ++m_agenda.woken) {
        prefetchFor(m_state, due.subspan(m_agenda.woken), m_district);
        const Slot slot = due[m_agenda.woken].slot;
        const bool hasMoved = m_district && m_state[slot].district != m_district;
        (hasMoved ? m_agenda.referred : m_agenda.roused).push_back(slot);
        wakeRoused();
    }
}

void Planner::wakeRoused()
{
    std::vector<Slot> &roused = m_agenda.roused;
    for (std::size_t i = 0; i < roused.size(); ++i) { // NOLINT(modernize-loop-convert): it grows.
        if (const Slot slot = roused[i]; m_state[slot].wakeAt == m_state.now)
            wake(slot);
    }
    roused.clear();
}

bool Planner::isRoutine(const Traveller &traveller) const
{
    return traveller.activity == Activity::Travelling && traveller.trail.present.until == never
           && !traveller.letsIn && !traveller.letInBy && !mayPark(m_state, traveller)
           && (traveller.stuckSince == never || m_state.now - traveller.stuckSince < jamCheckPeriod);
}

void Planner::wake(Slot slot)
{
    Traveller &traveller = m_state[slot];
    if (!m_district) {
        traveller.district = {};
    } else if (!isRoutine(traveller)) {
        m_state.refer(slot);
        return;
    }
    traveller.wakeAt = never;
    if (traveller.trail.present.until <= m_state.now) {
        m_state.remove(slot);
        return;
    }
    if (traveller.pausedUntil <= m_state.now && traveller.activity != Activity::Travelling)
        advanceParking(m_state, slot);
    if (traveller.pausedUntil > m_state.now)
        m_state.wake(slot, traveller.pausedUntil);
    else if (traveller.trail.present.until != never)
        m_state.wake(slot, traveller.trail.present.until);
    else if (traveller.stuckSince == never || !resolveJam(m_state, slot))
        plan(slot);
}

void Planner::plan(Slot slot)
{
    Traveller &traveller = m_state[slot];
    Schedule &schedule = traveller.schedule();
    const Distance reachBefore = schedule.reach();
    schedule.coastTo(m_state.now);
    m_state.releasePassedLegs(slot);
    considerParking(m_state, slot);
    m_course.begin(slot);
    const bool seeksGap = !traveller.isWalking() && considerLaneChange(m_course);
    if (m_course.takeReferral()) {
        m_state.refer(slot);
        return;
    }
    m_denial = {.retry = 0};
    m_waysTried = 0;
    // One who stands is still waiting for the same, until it starts.
    m_shown = schedule.firmEnd().speed == 0 && traveller.hindrance != Hindrance::Crash
                  ? Restraint{traveller.hindrance, traveller.blocker}
                  : Restraint();
    if (m_shown.other && m_state[m_shown.other].trail.agent != traveller.trail.decisions.back().other)
        m_shown.other = {}; // Its slot has passed to another.
    const Pause pause = extend(horizon());
    if (schedule.reach() > reachBefore + toDistance(1) && schedule.firmEnd().speed > 0)
        traveller.stuckSince = never;
    if (m_course.takeReferral())
        m_state.refer(slot);
    if (!m_district)
        settleInDistrict();
    sleep(pause);
    if (seeksGap)
        m_state.wake(slot, m_state.now + toTicks(1));
    if (schedule.reach() > reachBefore)
        m_state.wakeWaitersOf(slot);
}

void Planner::settleInDistrict()
{
    const Districts &districts = m_state.model->districts;
    Traveller &traveller = m_course.traveller();
    const std::vector<Leg> &legs = traveller.schedule().legs;
    const DistrictId last = districts.of(legs.back().corridor);
    const auto isThere = [&](const Leg &leg) { return districts.of(leg.corridor) == last; };
    if (last && std::all_of(legs.begin() + traveller.firstHeld, legs.end(), isThere))
        traveller.district = last;
}

/// It varies, so that agents do not all wake together. Near a focus they stay more responsive.
Tick Planner::horizon()
{
    Traveller &traveller = m_course.traveller();
    constexpr std::array shortest{toTicks(5), toTicks(7), toTicks(8.5)};
    const Detail detail = m_state.detailOf(traveller.lastClaimed().corridor);
    return m_state.now + shortest.at(static_cast<std::size_t>(detail))
           + static_cast<Tick>(traveller.random.next() & 3U);
}

Planner::Pause Planner::extend(Tick horizon)
{
    Schedule &schedule = m_course.schedule();
    Restraint restraint;
    while (schedule.firmUntil() < horizon) {
        const Tick tick = schedule.firmUntil();
        SpeedChoice choice = m_course.outlook().choose();
        std::optional<Pause> pause = keepOptionsOpen(choice);
        if (!pause && m_course.wouldPassFrontier(choice.speed)) {
            const bool hasMoved = openFrontier();
            if (m_course.isReferred())
                break;
            if (hasMoved) {
                if (schedule.firmUntil() > tick) // Whoever follows it through the gate needs to see further.
                    horizon = std::max(horizon, schedule.firmUntil() + toTicks(2));
                continue;
            }
            pause = stopAtFrontier(choice);
        } else if (!pause && schedule.firmEnd().speed == 0 && choice.speed == 0) {
            pause = standBehind(choice.restraint);
        }
        if (pause)
            return *pause;
        restraint = choice.restraint;
        noteRestraint(restraint);
        schedule.extend(choice.speed);
        if (m_course.outlook().isSlippery())
            m_course.claimIncluded();
    }
    return pauseWhileCovered(restraint);
}

Planner::Pause Planner::pauseWhileCovered(const Restraint &restraint) const
{
    const Schedule &schedule = m_course.schedule();
    return {restraint, std::min(schedule.firmUntil() - wakeLead, schedule.restsAt() - leastSchedule)};
}

[[gnu::always_inline]] inline std::optional<Planner::Pause>
Planner::keepOptionsOpen(const SpeedChoice &choice) const
{
    const Schedule &schedule = m_course.schedule();
    const Progress at = schedule.firmEnd();
    const Tick ahead = schedule.firmUntil() - m_state.now;
    // Do not commit to braking for what may yet move on.
    if (choice.restsOnTail && ahead > 0)
        return Pause{choice.restraint};
    if (ahead <= 2 * wakeLead)
        return std::nullopt;
    const bool isCovered = schedule.restsAt() >= m_state.now + wakeLead + leastSchedule;
    if (choice.restraint.hindrance == Hindrance::Obstacle && !choice.restsOnForecast)
        return Pause{choice.restraint, schedule.firmUntil() - wakeLead};
    if (choice.restsOnForecast && isCovered)
        return pauseWhileCovered(choice.restraint);
    // A lane change begins at the firm end, so that stays as near as it may while it looks for a gap.
    const Frontier &frontier = m_course.frontier();
    if (frontier.kind == Frontier::Kind::Standoff && frontier.limit - at.reach() < laneChangeNotice
        && at.speed > 0 && (isCovered || m_course.wouldPassFrontier(choice.speed)))
        return Pause{choice.restraint, m_state.now + wakeLead};
    return std::nullopt;
}

std::optional<Planner::Pause> Planner::stopAtFrontier(SpeedChoice &choice)
{
    const Schedule &schedule = m_course.schedule();
    const Restraint &restraint = m_denial.restraint;
    if (restraint.hindrance == Hindrance::None) // It is too early to decide.
        return Pause{restraint, schedule.firmUntil() - (restraint.other ? wakeLead : decisionLead)};
    const Progress at = schedule.firmEnd();
    const Distance line = m_course.frontier().limit;
    choice = {at.speed == 0 && line - at.distance < atTheLine ? 0 : m_course.brakeForFrontier(choice.speed),
              restraint};
    return at.speed == 0 && choice.speed == 0 ? standAtFrontier() : std::nullopt;
}

bool Planner::openFrontier()
{
    Traveller &traveller = m_course.traveller();
    const Tick tick = m_course.schedule().firmUntil();
    switch (m_course.frontier().kind) {
    case Frontier::Kind::LegEnd:
        m_course.lookBeyondLeg();
        m_course.claimIncluded();
        return true;
    case Frontier::Kind::Standoff:
        m_denial = {{Hindrance::LaneChange}};
        return false;
    case Frontier::Kind::Bay:
        m_denial = {{Hindrance::Parking}};
        return false;
    case Frontier::Kind::Gate:
        break;
    }
    if (tick < m_denial.retry)
        return false;
    const std::optional<Denial> denial = passGate(m_course);
    if (!denial) {
        traveller.denied = 0;
        traveller.stuckSince = never;
        traveller.mustEscape = false;
        m_denial = {.retry = 0};
        return true;
    }
    if (denial->isFinal() && tryAnotherWay())
        return true;
    m_denial = *denial;
    const Hindrance hindrance = m_denial.restraint.hindrance;
    if (m_denial.retry == never && m_course.schedule().firmEnd().speed > 0 && hindrance != Hindrance::Signal)
        m_denial.retry = tick + 2; // Things may have changed by the time that it has stopped.
    if (m_denial.retry != never && (hindrance == Hindrance::Lock || hindrance == Hindrance::RightOfWay))
        traveller.denied += m_denial.retry - tick;
    return false;
}

bool Planner::tryAnotherWay()
{
    constexpr int mostWaysToTry = 8;
    if (++m_waysTried > mostWaysToTry)
        return false;
    m_course.traveller().mustEscape = true;
    m_state.dropLegsFrom(m_course.slot(), m_course.traveller().claimed);
    m_course.begin(m_course.slot());
    return true;
}

std::optional<Planner::Pause> Planner::standAtFrontier()
{
    Traveller &traveller = m_course.traveller();
    const Restraint &restraint = m_denial.restraint;
    if (restraint.hindrance == Hindrance::Parking)
        return Pause{restraint, pullIn(m_course)};
    if (m_denial.retry == never) {
        traveller.stuckSince = std::min(traveller.stuckSince, m_course.schedule().firmUntil());
        return Pause{restraint, std::max(m_state.now, traveller.stuckSince) + jamCheckPeriod};
    }
    const bool isClaiming = hasClaim(traveller) && restraint.hindrance == Hindrance::Lock;
    if (m_denial.retry <= m_state.now + decisionLead || isClaiming)
        return std::nullopt;
    return Pause{restraint, m_denial.retry - decisionLead};
}

std::optional<Planner::Pause> Planner::standBehind(const Restraint &restraint)
{
    const Tick seen = m_course.schedule().firmUntil() + 1 - m_course.traveller().character.reaction;
    if (restraint.other && seen < m_state[restraint.other].schedule().firmUntil())
        return std::nullopt;
    Traveller &traveller = m_course.traveller();
    if (restraint.hindrance != Hindrance::Obstacle || traveller.isWalking())
        return Pause{restraint};
    traveller.stuckSince = std::min(traveller.stuckSince, m_course.schedule().firmUntil());
    return Pause{restraint, std::max(m_state.now, traveller.stuckSince) + jamCheckPeriod};
}

/// Anything tells more than a leader does.
void Planner::noteRestraint(const Restraint &restraint)
{
    if (restraint.hindrance > Hindrance::Leader || m_shown.hindrance == Hindrance::None)
        m_shown = restraint;
}

void Planner::sleep(const Pause &pause)
{
    const Slot slot = m_course.slot();
    Traveller &traveller = m_course.traveller();
    const Schedule &schedule = traveller.schedule();
    traveller.hindrance = pause.restraint.hindrance;
    traveller.blocker = pause.restraint.other;
    noteRestraint(pause.restraint);
    const bool isWaiting = schedule.firmEnd().speed == 0 && pause.restraint.hindrance != Hindrance::None;
    m_state.noteDecision(slot, isWaiting ? pause.restraint : m_shown);

    Tick wakeAt =
        schedule.firmEnd().speed > 0 ? std::min(pause.wakeAt, schedule.firmUntil() - wakeLead) : pause.wakeAt;
    const Distance goal = m_state.goalOn(traveller, traveller.lastClaimed());
    if (goal <= schedule.firmEnd().distance) {
        traveller.trail.present.until = std::max(schedule.arrivalAt(goal) - 1, m_state.now + 1);
        wakeAt = traveller.trail.present.until;
    } else if (traveller.blocker
               && (pause.wakeAt == never || traveller.hindrance == Hindrance::None
                   || traveller.stuckSince != never || traveller.hindrance == Hindrance::Lock)) {
        m_state.waitFor(slot, traveller.blocker);
    } else if (traveller.hindrance == Hindrance::Obstacle && m_district) {
        m_state.refer(slot);
    } else if (traveller.hindrance == Hindrance::Obstacle) {
        m_state.heldByObstacles.insert(slot);
    }
    // A gate cannot be planned beyond the leader's schedule, so a leader who is running short plans first.
    if (traveller.hindrance == Hindrance::None && traveller.blocker
        && m_state[traveller.blocker].schedule().firmUntil() < m_state.now + leastSchedule
        && m_state[traveller.blocker].trail.decisions.back().at < m_state.now)
        m_state.rouse(traveller.blocker, slot);
    if (wakeAt != never)
        m_state.wake(slot, std::max(wakeAt, m_state.now + 1));
}

} // namespace twinlane
