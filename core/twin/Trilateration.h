#pragma once

#include "core/base/Geometry.h"

#include <span>

namespace twinlane::twin {

/// A level distance from a known place.
struct Range {
    Vec2 landmark;
    double length = 0.0;
};

/// Where distances put a point. Lengths are in metres.
struct Fix {
    Vec2 place;
    /// The half axes of the ellipse that holds the point with 95% confidence, and the longer one's heading.
    double major = 0.0;
    double minor = 0.0;
    double heading = 0.0;
    double misfit = 0.0; ///< The most by which a distance disagrees with the place.
    /// The landmarks lie in too narrow a fan, or so nearly on a line that the mirrored place fits as well.
    bool isWeak = false;
};

/// By least squares, from three or more distances. Of two places that fit equally it takes the one nearer to
/// `expected`. The ellipse goes by the distances' scatter, or by their `precision` if that is larger.
[[nodiscard]] Fix trilaterate(std::span<const Range> ranges, Vec2 expected, double precision);

} // namespace twinlane::twin
