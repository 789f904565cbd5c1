#pragma once

#include "core/scenario/Paths.h"
#include "core/world/World.h"

namespace twinlane {

/// The lanes that an itinerary comes to.
struct PlannedRoute {
    LaneTrack start; ///< Facing along the route.
    std::vector<LaneId> lanes;
};

/// From `from` if given, or else from the first waypoint; round to it again if the itinerary is closed.
/// Throws a Refusal without a location where it does not connect.
[[nodiscard]] PlannedRoute planRoute(const Itinerary &itinerary, const World &world,
                                     std::optional<LaneTrack> from = {});

} // namespace twinlane
