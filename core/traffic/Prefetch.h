#pragma once

#include "core/traffic/TrafficState.h"

#include <span>

// In a large city, planning mostly waits for memory. These ask the cache for what will soon be needed, and
// change nothing.

namespace twinlane {

/// For the agents that wake next: a step further along the chain of pointers as each one's turn comes nearer.
/// In a district, it leaves alone those who have moved out.
void prefetchFor(const TrafficState &state, std::span<const Alarm> upcoming, DistrictId district);
/// For a corridor that an agent has just chosen.
void prefetchBranch(const TrafficState &state, CorridorId id);
/// The corridors that conflict with this one, and a while later what they list.
void prefetchRivalCorridors(const TrafficState &state, CorridorId id);
void prefetchRivals(const TrafficState &state, CorridorId id);
void prefetchTrail(const Trail &trail);

} // namespace twinlane
