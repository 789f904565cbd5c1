#pragma once

#include <cstdint>
#include <set>

namespace twinlane {

enum class Overlay : std::uint8_t {
    Sensors,
    Schedules,
    Locks,
    Invalidations,
    LaneGraph,
    Detail,
    Speeds,
    Heat
};

using OverlaySet = std::set<Overlay>;

} // namespace twinlane
