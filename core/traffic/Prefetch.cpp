#include "core/traffic/Prefetch.h"

#include <atomic>

namespace twinlane {

namespace {

constexpr std::size_t cacheLine = 64;

void fetch(const void *start, std::size_t bytes)
{
    const char *first = static_cast<const char *>(start);
    for (std::size_t offset = 0; offset < bytes; offset += cacheLine)
        __builtin_prefetch(first + offset);
    __builtin_prefetch(first + bytes - 1);
    std::atomic_signal_fence(std::memory_order_seq_cst); // Or GCC drops the call, as one without effect.
}

template <class Item>
void fetchLast(const std::vector<Item> &items, std::size_t count)
{
    count = std::min(count, items.size());
    if (count > 0)
        fetch(&items[items.size() - count], count * sizeof(Item));
}

void fetchCorridor(const TrafficState &state, CorridorId id)
{
    fetch(&state.corridor(id), sizeof(Corridor) - sizeof(Centerline));
    fetch(&state[id], sizeof(CorridorState));
}

void fetchListsOf(const TrafficState &state, CorridorId id)
{
    const Corridor &corridor = state.corridor(id);
    fetchLast(corridor.limits, 1);
    fetchLast(corridor.keepClear, 1);
    fetchLast(corridor.sides, 1);
    fetchLast(corridor.next, 1);
    fetchLast(state[id].occupants, 8);
}

/// Visits the corridors that the agent holds or intends to take.
template <class Visitor>
void forEachCorridorOf(const Traveller &traveller, const Visitor &visit)
{
    const std::vector<Leg> &legs = traveller.schedule().legs;
    for (std::size_t i = traveller.firstHeld; i < legs.size(); ++i)
        visit(legs[i].corridor);
}

/// Visits the occupants ahead of and behind the agent.
template <class Visitor>
void forEachNeighbourOf(const TrafficState &state, const Alarm &alarm, const Visitor &visit)
{
    const std::vector<Occupant> &occupants = state[alarm.corridor].occupants;
    const auto own = std::ranges::find(occupants, alarm.slot, &Occupant::slot);
    if (own != occupants.begin())
        visit(state[std::prev(own)->slot]);
    if (occupants.end() - own > 1)
        visit(state[std::next(own)->slot]);
}

} // namespace

void prefetchBranch(const TrafficState &state, CorridorId id)
{
    const Corridor &corridor = state.corridor(id);
    fetchLast(corridor.conflicts, corridor.conflicts.size());
    fetchListsOf(state, id);
    if (corridor.signal)
        fetch(&state[corridor.signal], sizeof(LightCycle));
    for (const CorridorId next : corridor.next)
        fetchCorridor(state, next);
}

void prefetchRivalCorridors(const TrafficState &state, CorridorId id)
{
    for (const Conflict &conflict : state.corridor(id).conflicts) {
        fetch(&state[conflict.other], sizeof(decltype(CorridorState::occupants)));
        if (conflict.yields)
            fetch(&state.corridor(conflict.other).signal, sizeof(SignalGroupId));
    }
}

void prefetchRivals(const TrafficState &state, CorridorId id)
{
    for (const Conflict &conflict : state.corridor(id).conflicts) {
        fetchLast(state[conflict.other].occupants, 4);
        if (const SignalGroupId signal =
                conflict.yields ? state.corridor(conflict.other).signal : SignalGroupId())
            fetch(&state[signal], sizeof(LightCycle));
    }
}

void prefetchTrail(const Trail &trail)
{
    fetchLast(trail.schedule.keyframes, trail.schedule.keyframes.size());
    fetchLast(trail.schedule.legs, trail.schedule.legs.size());
    fetchLast(trail.decisions, trail.decisions.size());
}

void prefetchFor(const TrafficState &state, std::span<const Alarm> upcoming, DistrictId district)
{
    if (upcoming.size() <= 5)
        return;
    fetch(&state[upcoming[5].slot], sizeof(Traveller));
    fetchCorridor(state, upcoming[5].corridor);

    const auto hasMoved = [&](const Alarm &alarm) { return state[alarm.slot].district != district; };
    if (district && std::ranges::any_of(upcoming.subspan(2, 3), hasMoved))
        return;
    const Traveller &fourth = state[upcoming[4].slot];
    fetchLast(fourth.schedule().keyframes, 5);
    fetchLast(fourth.schedule().legs, 3);
    fetchLast(fourth.trail.decisions, 1);
    fetchLast(fourth.waiters, 1);
    fetchListsOf(state, upcoming[4].corridor);

    forEachCorridorOf(state[upcoming[3].slot], [&](CorridorId id) { fetchCorridor(state, id); });
    forEachNeighbourOf(state, upcoming[3], [](const Traveller &other) { fetch(&other, sizeof(Traveller)); });

    forEachCorridorOf(state[upcoming[2].slot], [&](CorridorId id) { fetchListsOf(state, id); });
    forEachNeighbourOf(state, upcoming[2], [](const Traveller &other) {
        fetchLast(other.schedule().keyframes, 5);
        fetchLast(other.schedule().legs, 2);
        fetchLast(other.trail.decisions, 1);
    });
}

} // namespace twinlane
