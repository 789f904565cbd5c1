#pragma once

#include "core/sensors/Sweep.h"

namespace twinlane {

/// A part of a circle, counter-clockwise from a heading.
struct BlindSpot {
    double from = 0.0;
    double angle = 0.0;
};

/// The parts of a circle that lie in no sector, to a quarter of a degree.
[[nodiscard]] std::vector<BlindSpot> blindSpotsOn(Vec2 center, double radius,
                                                  std::span<const Sector> sectors);

} // namespace twinlane
