#pragma once

#include "core/roadwork/Chain.h"

namespace twinlane::roadwork {

// A reference line as a surveyor sets it out: straights between points, and a bend at each point between
// them. The points are found from the geometry, so other people's roads have them too.

struct Corner {
    Vec2 point;
    double radius = 0.0; ///< Of its bend, as far as the straights have room. The two ends have none.

    bool operator==(const Corner &) const = default;
};

struct Alignment {
    std::vector<Corner> corners;
    /// For each corner, the s at which its bend begins and ends.
    std::vector<std::pair<double, double>> bends;
};

/// A bend of this angle that is as long as one of a quarter turn with the usual radius, but no tighter.
[[nodiscard]] double easyRadius(double usualRadius, double turn);
/// The turn at an inner corner, positive to the left.
[[nodiscard]] double turnAt(const std::vector<Corner> &corners, std::size_t index);
/// Each bend is a spiral, an arc and a spiral, so the curvature is continuous. Expects two corners or more.
[[nodiscard]] Chain chainThrough(const std::vector<Corner> &corners);
[[nodiscard]] Alignment alignmentOf(const Road &road);

} // namespace twinlane::roadwork
