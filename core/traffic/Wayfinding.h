#pragma once

#include "core/traffic/TrafficState.h"

namespace twinlane {

/// The corridor that an agent takes after this one: the quickest for one with a destination, and for a
/// wanderer one drawn by appeal, heat, queues and closures. Null if none admits it.
[[nodiscard]] CorridorId chooseNext(TrafficState &state, Traveller &traveller, CorridorId from);

/// The distance over which one who is caught right behind a blockage edges out of its lane.
[[nodiscard]] constexpr Distance tightestBlend(const Character &character)
{
    return character.length * 2 / 3;
}

/// A lane change that an agent needs in order to get on.
struct NeededChange {
    CorridorId to;               ///< Null if it can stay in its lane.
    Distance latest = unbounded; ///< On its odometer. It waits there for a gap, unless this is unbounded.
    /// Only round an obstacle: where it begins, or one in a lane to be crossed. Beyond that there is no way
    /// out.
    Distance closesAt = unbounded;
};

/// Because the leg's lane ends, is blocked for long, or does not lead to the agent's destination.
[[nodiscard]] NeededChange neededChange(const TrafficState &state, const Traveller &traveller,
                                        const Leg &leg);

/// The change that takes an agent round a lasting obstacle, which begins at this offset of the leg's lane.
[[nodiscard]] NeededChange changeAround(const TrafficState &state, const Traveller &traveller, const Leg &leg,
                                        Distance blockedFrom);

} // namespace twinlane
