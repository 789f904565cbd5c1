#pragma once

#include "core/base/Geometry.h"
#include "core/road/Profile.h"

#include <variant>
#include <vector>

// Plane curves by arc length, each in its own frame: u along the record's heading, v to its left.

namespace twinlane {

struct CurvePoint {
    Vec2 position;
    double heading = 0.0;
    double curvature = 0.0; ///< 1/m, positive to the left.
};

/// Constant curvature; zero makes it a line.
struct Arc {
    double curvature = 0.0;

    [[nodiscard]] CurvePoint at(double distance) const;
};

/// A clothoid: curvature changes in proportion to distance.
class Spiral
{
public:
    Spiral(double startCurvature, double endCurvature, double length);
    [[nodiscard]] CurvePoint at(double distance) const;

private:
    [[nodiscard]] double headingAt(double distance) const;
    [[nodiscard]] Vec2 chord(double from, double to) const;

    double m_curvature;
    double m_sharpness;
    double m_knotSpacing;
    std::vector<Vec2> m_knots; ///< Close enough that one quadrature between two is exact to a nanometre.
};

/// A cubic in each coordinate. Its parameter is not proportional to arc length, so that is integrated and
/// inverted.
class ParametricCubic
{
public:
    /// The curve over [0, parameterEnd], stretched so that it ends at `length` whatever its true length is.
    ParametricCubic(Cubic u, Cubic v, double parameterEnd, double length);
    /// The graph of v(u) from u = 0, for this arc length.
    [[nodiscard]] static ParametricCubic graphOf(Cubic v, double length);

    [[nodiscard]] CurvePoint at(double distance) const;

private:
    [[nodiscard]] Vec2 velocity(double p) const { return {m_u.slope(p), m_v.slope(p)}; }
    [[nodiscard]] double arcLength(double from, double to) const;
    [[nodiscard]] double parameterAt(double arc) const;

    Cubic m_u;
    Cubic m_v;
    double m_knotSpacing;
    std::vector<double> m_arcAtKnot;
    double m_stretch = 1.0;
};

/// One record of a road's plan view.
struct Geometry {
    double s = 0.0;
    double length = 0.0;
    Vec2 origin;
    double hdg = 0.0;
    std::variant<Arc, Spiral, ParametricCubic> curve;

    /// In the world. Beyond its ends the record goes straight on.
    [[nodiscard]] CurvePoint at(double roadS) const;
};

} // namespace twinlane
