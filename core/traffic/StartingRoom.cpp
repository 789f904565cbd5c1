#include "core/traffic/StartingRoom.h"

#include "core/traffic/Invalidating.h"
#include "core/traffic/Outlook.h"

namespace twinlane {

namespace {

/// The free part of a corridor around an offset: up to its ends and its stretches to keep clear.
Stretch freeStretchAt(const Corridor &corridor, Distance offset)
{
    Stretch free{corridor.previous.empty() ? 0 : edgeMargin, corridor.isExit ? unbounded : corridor.length};
    for (const Stretch &clear : corridor.keepClear) {
        if (clear.to <= offset)
            free.from = clear.to + edgeMargin;
        else
            free.to = std::min(free.to, clear.from);
    }
    return free;
}

} // namespace

bool hasRoomToWalk(const Corridor &corridor, Distance offset)
{
    const Stretch free = freeStretchAt(corridor, offset - toDistance(1));
    return corridor.kind == CorridorKind::Sidewalk && free.from < offset && offset + toDistance(2) < free.to;
}

Stretch roomToStart(const TrafficState &state, CorridorPlace place, Gauge gauge)
{
    const Corridor &corridor = state.corridor(place.corridor);
    Stretch free = freeStretchAt(corridor, place.offset);
    for (const CorridorId before : corridor.previous)
        free.from = std::max(free.from, state.corridor(before).forkExtent);
    Distance lastSide = 0;
    for (const Side &side : corridor.sides)
        lastSide = std::max(lastSide, side.own.to);
    if (const int changes = corridor.changesNeeded(gauge); changes > 0)
        free.to = std::min(free.to, lastSide - changes * roomToChange(gauge));
    return free;
}

Speed speedToStopWithin(const Grip &grip, Distance room)
{
    const Speed safe = speedWithin({}, room);
    return grip.isSlippery ? std::min(safe, grip.brakeFor({}, room)) : safe;
}

void makeRoomAt(TrafficState &state, CorridorPlace rear, Speed speed)
{
    std::vector<std::pair<Slot, Distance>> limits;
    for (const Occupant &occupant : state[rear.corridor].occupants) {
        const Traveller &traveller = state[occupant.slot];
        const Progress at = traveller.schedule().at(state.now);
        const Distance limit = occupant.origin + rear.offset - traveller.character.gap;
        if (at.distance - traveller.span() > occupant.origin + rear.offset)
            continue;
        if (at.distance > limit || at.reach() > limit + brakingDistance(speed))
            return;
        limits.emplace_back(occupant.slot, limit + brakingDistance(speed));
    }
    for (const auto &[slot, limit] : limits)
        holdBack(state, slot, limit, InvalidationCause::Intervention, {});
}

} // namespace twinlane
