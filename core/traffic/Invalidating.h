#pragma once

#include "core/traffic/TrafficState.h"

namespace twinlane {

/// Cuts a schedule short so that its reach stays within a limit on its odometer, with hard braking if
/// comfortable braking is not enough. That spreads to the schedules that relied on it, and to no others:
/// backwards to followers, sideways to those whose locks it now overlaps, and forwards to those who waited
/// for its locks. All plan again.
void holdBack(TrafficState &state, Slot slot, Distance limit, InvalidationCause cause, AgentId by);

} // namespace twinlane
