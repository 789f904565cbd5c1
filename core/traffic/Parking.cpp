#include "core/traffic/Parking.h"

#include "core/traffic/Gaps.h"

#include <utility>

namespace twinlane {

namespace {

constexpr Tick shortestStay = toTicks(30);
constexpr Tick longestStay = toTicks(300);
constexpr Tick longestWaitToPullIn = toTicks(15);
constexpr Distance halfEnvelope = toDistance(envelopeOf(Gauge::Car).length / 2);

void giveUpBay(TrafficState &state, Traveller &traveller)
{
    state.bayHolders[traveller.bay.index()] = {};
    traveller.bay = {};
    traveller.stuckSince = never;
    ++state.baysWanted;
}

void reserve(TrafficState &state, Slot slot, BayId bay)
{
    state.bayHolders[bay.index()] = slot;
    state[slot].bay = bay;
    --state.baysWanted;
}

bool pullOut(TrafficState &state, Slot slot)
{
    Traveller &traveller = state[slot];
    const Bay &bay = state.streets()[traveller.bay];
    const Character &character = traveller.character;
    const Gap gap(state, bay.lane, bay.swept.to);
    const auto canStop = [&](const Neighbour &follower) {
        return follower.finalFront() + follower.traveller->character.gap <= bay.swept.from;
    };
    if (!gap.holds(bay.swept, character.gap) || !std::ranges::all_of(gap.followers(), canStop)
        || !gap.suitsGrip({bay.swept.to, 0}, character, state.now))
        return false;
    const Distance front = bay.isLeftBackwards() ? stopForBay(bay, character)
                                                 : bay.swept.to - halfEnvelope + character.length / 2;
    Trail next{traveller.trail.agent,
               traveller.trail.archetype,
               {state.now},
               {{{state.now, front}}, {{bay.lane}}},
               {},
               traveller.bay};
    traveller.trail.present.until = state.now;
    state.endedTrips.push_back(std::exchange(traveller.trail, std::move(next)));
    traveller.firstHeld = traveller.claimed = 0;
    traveller.cleared = 0;
    traveller.extraFront = bay.swept.to - front;
    traveller.extraRear = front - character.length - bay.swept.from;
    state.claimLeg(slot, gap.position());
    state.noteDecision(slot, {Hindrance::Parking});
    return true;
}

} // namespace

Distance stopForBay(const Bay &bay, const Character &character)
{
    return bay.swept.from + halfEnvelope + character.length / 2;
}

bool mayPark(const TrafficState &state, const Traveller &traveller)
{
    return traveller.bay
           || (state.baysWanted > 0 && traveller.flow < 0 && traveller.character.gauge == Gauge::Car
               && !state.corridor(traveller.lastClaimed().corridor).bays.empty());
}

void considerParking(TrafficState &state, Slot slot)
{
    Traveller &traveller = state[slot];
    const Leg &leg = traveller.lastClaimed();
    if (traveller.bay && traveller.stuckSince != never
        && state.now - traveller.stuckSince > longestWaitToPullIn) {
        giveUpBay(state, traveller);
        return;
    }
    if (traveller.bay || !mayPark(state, traveller))
        return;
    const std::vector<BayId> &bays = state.corridor(leg.corridor).bays;
    const bool hasJustLeft =
        traveller.trail.fromBay && state.now < traveller.trail.present.from + shortestStay * 2;
    if (hasJustLeft || state.detailOf(leg.corridor) == Detail::Far || !traveller.random.chance(0.4))
        return;
    const BayId id = bays[traveller.random.below(bays.size())];
    const Distance stop = leg.origin + stopForBay(state.streets()[id], traveller.character);
    if (!state.bayHolders[id.index()]
        && stop >= std::max(state.grip.reachOf(traveller.schedule().firmEnd()),
                            leg.start + leg.blend + traveller.character.length))
        reserve(state, slot, id);
}

Tick pullIn(Course &course)
{
    TrafficState &state = course.state();
    Traveller &traveller = course.traveller();
    const Schedule &schedule = traveller.schedule();
    if (schedule.firmUntil() > state.now)
        return schedule.firmUntil();
    const Leg &leg = traveller.lastClaimed();
    const Distance sweptTo = leg.origin + state.streets()[traveller.bay].swept.to;
    const Gap gap(state, leg.corridor, schedule.reach() - leg.origin);
    const auto isClear = [&](const Neighbour &leader) {
        return leg.origin + leader.rearAt(state.now).distance >= sweptTo;
    };
    const auto isInTheWay = [&](const Obstacle &obstacle) {
        return obstacle.stretch.shifted(leg.origin).overlaps({schedule.reach(), sweptTo});
    };
    if (!std::ranges::all_of(gap.leaders(), isClear)
        || std::ranges::any_of(state[leg.corridor].obstacles, isInTheWay)) {
        traveller.stuckSince = std::min(traveller.stuckSince, state.now);
        return state.now + toTicks(1);
    }
    traveller.activity = Activity::PullingIn;
    traveller.stuckSince = never;
    traveller.extraFront = sweptTo - schedule.reach();
    traveller.trail.toBay = traveller.bay;
    traveller.trail.parksAt = state.now;
    traveller.pausedUntil = state.now + parkingTicks;
    return traveller.pausedUntil;
}

void startParked(TrafficState &state, Slot slot, BayId bay)
{
    reserve(state, slot, bay);
    Traveller &traveller = state[slot];
    traveller.activity = Activity::Parked;
    traveller.hindrance = Hindrance::Parking;
    traveller.trail.toBay = bay;
    traveller.trail.parksAt = state.now - parkingTicks;
    traveller.pausedUntil = state.now + 1 + traveller.random.below(longestStay);
}

void advanceParking(TrafficState &state, Slot slot)
{
    Traveller &traveller = state[slot];
    if (traveller.activity == Activity::PullingIn) {
        state.leaveCorridors(slot);
        traveller.activity = Activity::Parked;
        traveller.pausedUntil = state.now + shortestStay + traveller.random.below(longestStay - shortestStay);
    } else if (traveller.activity == Activity::Parked) {
        const bool hasLeft = pullOut(state, slot);
        traveller.activity = hasLeft ? Activity::PullingOut : Activity::Parked;
        traveller.pausedUntil = state.now + (hasLeft ? parkingTicks : toTicks(2));
    } else {
        traveller.activity = Activity::Travelling;
        traveller.extraFront = traveller.extraRear = 0;
        giveUpBay(state, traveller);
        state.wakeWaitersOf(slot);
    }
}

} // namespace twinlane
