#pragma once

#include "core/roadwork/Records.h"

namespace twinlane::roadwork {

/// A line, an arc or a spiral.
struct Segment {
    double length = 0.0;
    double startCurvature = 0.0;
    double endCurvature = 0.0;
};

/// A reference line of segments that follow each other without gap or kink.
struct Chain {
    Vec2 start;
    double heading = 0.0;
    std::vector<Segment> segments;

    /// One that is too short to matter is left out.
    void add(const Segment &segment);
    [[nodiscard]] double length() const;
    /// Infinite for a straight line.
    [[nodiscard]] double leastRadius() const;
    [[nodiscard]] std::vector<Geometry> geometry() const;
    [[nodiscard]] CurvePoint end() const;
    [[nodiscard]] Chain reversed() const;
    /// The <geometry> elements, from this s on.
    [[nodiscard]] std::vector<Tree> records(double s = 0.0) const;
};

[[nodiscard]] inline CurvePoint turnedRound(const CurvePoint &point)
{
    return {point.position, point.heading + pi, -point.curvature};
}

[[nodiscard]] Tree recordOf(double s, const CurvePoint &start, const Segment &segment);
/// Adds a record's stretch from one s to another, either way, as records that begin at `newS`.
void addStretchOf(const Geometry &record, double from, double to, double newS, std::vector<Tree> &records);
/// The one clothoid that leads from one position and heading to another.
[[nodiscard]] Segment clothoidBetween(const CurvePoint &from, const CurvePoint &to);
/// The same, but it goes straight first or last where the clothoid would swing out.
[[nodiscard]] Chain curveBetween(const CurvePoint &from, const CurvePoint &to);

} // namespace twinlane::roadwork
