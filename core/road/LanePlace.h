#pragma once

#include "core/base/Id.h"

namespace twinlane {

using RoadId = Id<struct RoadTag>;

/// A place in road space, as the file formats and the command line give it.
struct LanePlace {
    RoadId road;
    int lane = 0;
    double s = 0.0;
    double offset = 0.0; ///< From the lane's centre towards +t, along the surface.

    bool operator==(const LanePlace &) const = default;
};

} // namespace twinlane
