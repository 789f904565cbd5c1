#pragma once

#include "core/traffic/Course.h"

// A car stops in its lane, pulls in, stays for a while and pulls out. During both manoeuvres its schedule
// stands still, and it occupies the part of the lane that it sweeps.

namespace twinlane {

/// The offset on the bay's lane at which a car's front stops before pulling in.
[[nodiscard]] Distance stopForBay(const Bay &bay, const Character &character);

/// Whether it has a bay, or considerParking() might give it one.
[[nodiscard]] bool mayPark(const TrafficState &state, const Traveller &traveller);

/// Reserves a free bay ahead, now and then, while too few are parked.
void considerParking(TrafficState &state, Slot slot);

/// For a car that stands at its stop: pulls in once the lane ahead is clear. Returns when it should wake.
[[nodiscard]] Tick pullIn(Course &course);

/// Makes a new car one that has been in the bay for a while.
void startParked(TrafficState &state, Slot slot, BayId bay);

/// For a car that is not travelling, and whose pause is over.
void advanceParking(TrafficState &state, Slot slot);

} // namespace twinlane
