#pragma once

#include "core/twin/Survey.h"

#include <span>

namespace twinlane::twin {

/// Where the map shows something, and where it was surveyed.
struct Pair {
    Vec2 mark;
    Vec2 surveyed;
};

struct Similarity {
    double rotation = 0.0;
    double scale = 1.0;
    Vec2 shift;

    [[nodiscard]] Vec2 operator()(Vec2 mark) const { return mark.rotated(rotation) * scale + shift; }
};

/// Its lists go by pair. Its figures are over the inliers, in metres.
struct Fit {
    Similarity motion; ///< From a mark to its surveyed point.
    std::vector<bool> isOutlier;
    std::vector<double> leftOut; ///< The residual under a fit without this pair.
    std::size_t inliers = 0;
    Vec2 middle;         ///< Of the marks.
    double radius = 0.0; ///< To the furthest of them.
    double rmsBefore = 0.0;
    double maxBefore = 0.0;
    double rms = 0.0;
    double max = 0.0;
    double rmsLeftOut = 0.0;
    double maxLeftOut = 0.0;
};

/// Least squares in the plane over the pairs that agree, which must be more than half. A pair is an outlier
/// if the others' scatter makes its residual implausible, and that exceeds `harmless`. Among fewer than four
/// none can be. A single pair gives a shift. Expects at least one.
[[nodiscard]] Fit fitRobustly(std::span<const Pair> pairs, FitKind kind, double harmless);

/// How places scatter about their middle: standard deviations along their main direction and across it.
struct Spread {
    Vec2 middle;
    Vec2 direction;
    double along = 0.0;
    double across = 0.0;

    [[nodiscard]] bool isCollinear() const { return across <= 0.02 * along; }
};

[[nodiscard]] Spread spreadOf(std::span<const Vec2> places);

} // namespace twinlane::twin
