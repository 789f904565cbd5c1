#pragma once

#include "core/scenario/Position.h"
#include "core/world/World.h"

namespace twinlane {

/// Where the position is now. Throws a Refusal without a location if it is nowhere.
[[nodiscard]] Placement resolve(const Position &position, const World &world);

/// The agent's track, or a Refusal if it is absent or off the road.
[[nodiscard]] const LaneTrack &requireTrack(const Agent &agent);

} // namespace twinlane
