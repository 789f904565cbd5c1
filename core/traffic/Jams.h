#pragma once

#include "core/traffic/TrafficState.h"

namespace twinlane {

/// One who has no room to go on thinks again this often. Those who queue behind it sleep.
inline constexpr Tick jamCheckPeriod = toTicks(6);

/// For an agent that has been stuck: makes it choose its way afresh. If it has long been wedged, or in a
/// cycle of waiting that this fails to break, removes it as the last resort, and returns true.
bool resolveJam(TrafficState &state, Slot slot);

} // namespace twinlane
