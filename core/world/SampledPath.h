#pragma once

#include "core/base/Geometry.h"

#include <vector>

namespace twinlane {

/// A trajectory laid out in the world. Curves are sampled finely enough to be taken as straight in between.
struct SampledPath {
    struct Point {
        Pose pose;
        bool hasHeading = false; ///< Otherwise the heading is that of the way.
        double distance = 0.0;   ///< From the first point, seen from above.
        double time = 0.0;
    };

    /// Where something is, seen from the path.
    struct Foot {
        double distance = 0.0;
        double left = 0.0;
        double heading = 0.0;
    };

    std::vector<Point> points; ///< At least two, once it is complete.

    /// Fills in the point's distance.
    void append(Point point);

    [[nodiscard]] double length() const { return points.back().distance; }
    /// Both hold still beyond the ends. `heading` is kept where the way gives none because it has no length.
    [[nodiscard]] Point atDistance(double distance, double heading = 0.0) const;
    [[nodiscard]] Point atTime(double time, double heading = 0.0) const;
    /// The direction of the way itself, whatever the points' headings.
    [[nodiscard]] double courseAt(double distance) const;
    /// The nearest place from a distance on. Beyond the ends, the path is taken to go straight on.
    [[nodiscard]] Foot project(Vec2 point, double from = 0.0) const;
};

} // namespace twinlane
