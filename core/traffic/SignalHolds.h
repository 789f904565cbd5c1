#pragma once

#include "core/traffic/TrafficState.h"

namespace twinlane {

/// Drivers have decided this far ahead, so a hold changes the lights no sooner.
inline constexpr Tick holdLead = toTicks(3);

/// Writes the settings' holds into the lights, with amber and a clearance at both ends.
void applySignalHolds(TrafficModel &model);

/// At each tick: tells the traffic of the holds that are ordered now.
void announceSignalHolds(TrafficState &state);

} // namespace twinlane
