#pragma once

#include "core/traffic/TrafficState.h"

#include <span>

namespace twinlane {

/// In a large city, planning mostly waits for memory. This asks the cache for what the agents that wake next
/// will need, a step further along the chain of pointers as each one's turn comes nearer. It changes nothing.
void prefetchFor(const TrafficState &state, std::span<const Alarm> upcoming);

} // namespace twinlane
