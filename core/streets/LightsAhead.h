#pragma once

#include "core/streets/Streets.h"

namespace twinlane {

/// A corridor with a signal group, and how far its start lies beyond another's.
struct LightAhead {
    CorridorId corridor;
    Distance distance = 0;
};

/// The stop lines that a vehicle of this gauge and length can come to from the start of a corridor, without
/// having had room to stand clear of everything on the way.
[[nodiscard]] std::vector<LightAhead> lightsWithoutRoomAfter(const Streets &streets, CorridorId entry,
                                                             Gauge gauge, Distance length);

} // namespace twinlane
