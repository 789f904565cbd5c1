#pragma once

#include "core/base/Crew.h"
#include "core/traffic/TrafficState.h"

namespace twinlane {

/// Wakes this share of those who are still due at the tick being planned: first in the districts, on the
/// crew's threads if there is one, and then on the borders. Neither the shares nor the threads change the
/// outcome.
void wakeDue(TrafficState &state, double share, Crew *crew);

/// Once all who were due have woken.
void turnToNextTick(TrafficState &state);

} // namespace twinlane
