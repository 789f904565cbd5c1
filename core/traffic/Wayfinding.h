#pragma once

#include "core/traffic/TrafficState.h"

namespace twinlane {

/// The corridor that an agent takes after this one: the quickest for one with a destination, and for a
/// wanderer one drawn by appeal, heat, queues and closures. Null if none admits it.
[[nodiscard]] CorridorId chooseNext(TrafficState &state, Traveller &traveller, CorridorId from);

/// A lane change that an agent needs in order to get on.
struct NeededChange {
    CorridorId to;               ///< Null if it can stay in its lane.
    Distance latest = unbounded; ///< On its odometer. It waits there for a gap, unless this is unbounded.
};

/// Because the leg's lane ends, is blocked for long, or does not lead to the agent's destination.
[[nodiscard]] NeededChange neededChange(const TrafficState &state, const Traveller &traveller,
                                        const Leg &leg);

} // namespace twinlane
