#include "core/traffic/Jams.h"

namespace twinlane {

namespace {

constexpr Tick removalInCycle = toTicks(120);
constexpr Tick removalNearFocus = toTicks(600);
constexpr Tick removalFarAway = toTicks(60); ///< Of anybody who has no room.

bool standsStill(const TrafficState &state, const Traveller &traveller)
{
    return traveller.activity == Activity::Travelling
           && traveller.schedule().at(state.now - jamCheckPeriod).distance == traveller.schedule().reach();
}

/// Whether it stands across two lanes, too close behind an entity that does not move to leave either. Unlike
/// a blockage, a body cannot be squeezed past.
bool isWedged(const TrafficState &state, const Traveller &traveller)
{
    const Leg &leg = traveller.lastClaimed();
    const Distance front = traveller.schedule().reach();
    return leg.blend > 0 && front > leg.start && front < leg.start + leg.blend + traveller.character.length
           && std::ranges::any_of(
               state[leg.corridor].obstacles,
               [&](const Obstacle &obstacle) {
                   return obstacle.entity && obstacle.isLasting
                          && obstacle.stretch.shifted(leg.origin)
                                 .overlaps({front, front + shortestBlend(traveller.character)});
               });
}

/// Whether it waits, by way of others who stand, for itself or for something that can never give way.
bool isDeadlocked(const TrafficState &state, Slot slot)
{
    if (!state[slot].blocker)
        return state[slot].hindrance == Hindrance::Room;
    Slot next = state[slot].blocker;
    for (std::size_t steps = 0; next && next != slot && steps < state.travellers.size(); ++steps)
        next = standsStill(state, state[next]) ? state[next].blocker : Slot();
    return next == slot;
}

} // namespace

bool resolveJam(TrafficState &state, Slot slot)
{
    Traveller &traveller = state[slot];
    const Tick stuck = state.now - traveller.stuckSince;
    if (stuck < jamCheckPeriod || !standsStill(state, traveller))
        return false;
    const Detail detail = state.detailOf(traveller.lastClaimed().corridor);
    const bool mayVanish =
        detail == Detail::Far && stuck >= removalFarAway && traveller.hindrance == Hindrance::Room;
    traveller.mustEscape =
        stuck >= 2 * jamCheckPeriod && (isDeadlocked(state, slot) || isWedged(state, traveller));
    if (!traveller.isWalking()
        && (mayVanish
            || (traveller.mustEscape
                && stuck >= (detail == Detail::Near ? removalNearFocus : removalInCycle)))) {
        state.remove(slot);
        ++state.removed;
        return true;
    }
    state.dropLegsFrom(slot, traveller.claimed);
    return false;
}

} // namespace twinlane
