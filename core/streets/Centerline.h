#pragma once

#include "core/road/LaneGraph.h"

#include <vector>

namespace twinlane {

/// A point of a way through the streets, in the world and in road space.
struct LinePoint {
    Vec3 position;
    double along = 0.0; ///< Metres from the line's start, seen from above.
    double s = 0.0;
    float offset = 0.0F; ///< From the centre of `lane` towards +t.
    float roll = 0.0F;   ///< For one who follows the line.
    LaneId lane;
    bool runsAlongS = true;

    /// Keeps the place in road space true, given the unit vector of travel.
    void moveBy(Vec3 move, Vec2 forward)
    {
        const double sign = runsAlongS ? 1.0 : -1.0;
        position = position + move;
        s += sign * forward.dot(move.xy());
        offset += static_cast<float>(sign * forward.cross(move.xy()));
    }
};

/// A polyline by arc length.
class Centerline
{
public:
    Centerline() = default;
    /// Fills in `along`. Expects at least two points.
    explicit Centerline(std::vector<LinePoint> points);

    [[nodiscard]] const std::vector<LinePoint> &points() const { return m_points; }
    [[nodiscard]] double length() const { return m_points.back().along; }
    [[nodiscard]] Vec3 front() const { return m_points.front().position; }
    [[nodiscard]] Vec3 back() const { return m_points.back().position; }

    /// Beyond its ends the line goes straight on.
    [[nodiscard]] LinePoint at(double along) const;
    /// The mean heading over a metre.
    [[nodiscard]] double headingAt(double along) const;
    /// How far along the line passes this s, clamped to its ends. Expects a line on a single road.
    [[nodiscard]] double alongAtS(double s) const;
    /// How far along its nearest point is.
    [[nodiscard]] double nearest(Vec2 point) const;

    /// Without the points that lie within a centimetre of the line between their neighbours.
    [[nodiscard]] Centerline simplified() const;
    [[nodiscard]] Centerline reversed() const;
    [[nodiscard]] Centerline part(double from, double to) const;
    /// A line through these positions, which takes its places in road space from the nearest points of this
    /// one.
    [[nodiscard]] Centerline movedOnto(const std::vector<Vec3> &positions) const;
    /// With one end moved to `target`, and the move fading out over `reach` metres.
    [[nodiscard]] Centerline bentTo(End end, Vec3 target, double reach) const;

private:
    std::vector<LinePoint> m_points;
};

/// Continues the points with a smooth curve, given its unit directions at both ends.
void appendCurve(std::vector<Vec3> &points, Vec2 leaving, Vec3 to, Vec2 arriving);

/// The point in the middle of a lane, for one who travels with or against s.
[[nodiscard]] LinePoint laneCenter(const LaneGraph &graph, LaneId lane, double s, bool runsAlongS);

/// Follows the middle of a lane from one s to another, in steps that are short enough for its bends.
void appendLaneCenter(std::vector<LinePoint> &points, const LaneGraph &graph, LaneId lane, double from,
                      double to, bool runsAlongS);

} // namespace twinlane
