#include "core/road/Curve.h"

#include <array>

namespace twinlane {

namespace {

/// Five-point Gauss-Legendre quadrature.
template <class Function>
auto integrate(double from, double to, const Function &function)
{
    constexpr std::array<std::pair<double, double>, 2> nodesAndWeights{
        {{0.5384693101056831, 0.4786286704993665}, {0.9061798459386640, 0.2369268850561891}}};
    const double middle = (from + to) / 2;
    const double half = (to - from) / 2;
    auto sum = function(middle) * (128.0 / 225.0);
    for (const auto &[node, weight] : nodesAndWeights)
        sum = sum + (function(middle - half * node) + function(middle + half * node)) * weight;
    return sum * half;
}

std::size_t intervalCount(double wanted, double least)
{
    constexpr double most = 4096;
    return static_cast<std::size_t>(std::clamp(std::ceil(wanted), least, most));
}

} // namespace

CurvePoint Arc::at(double distance) const
{
    const double halfTurn = curvature * distance / 2;
    if (halfTurn == 0.0)
        return {{distance, 0.0}, 0.0, curvature};
    // By the chord, which stays exact as the curvature vanishes.
    return {direction(halfTurn) * (distance * std::sin(halfTurn) / halfTurn), 2 * halfTurn, curvature};
}

Spiral::Spiral(double startCurvature, double endCurvature, double length)
    : m_curvature(startCurvature),
      m_sharpness(length > 1e-12 ? (endCurvature - startCurvature) / length : 0.0),
      m_knots(1)
{
    constexpr double turnBetweenKnots = 0.25;
    const double steepest = std::max(std::abs(startCurvature), std::abs(endCurvature));
    const std::size_t intervals = intervalCount(steepest * length / turnBetweenKnots, 1);
    m_knotSpacing = std::max(length / static_cast<double>(intervals), 1e-12);
    for (std::size_t i = 1; i < intervals; ++i) {
        const double distance = static_cast<double>(i) * m_knotSpacing;
        m_knots.push_back(m_knots.back() + chord(distance - m_knotSpacing, distance));
    }
}

CurvePoint Spiral::at(double distance) const
{
    const std::size_t knot = std::min(static_cast<std::size_t>(distance / m_knotSpacing), m_knots.size() - 1);
    return {m_knots[knot] + chord(static_cast<double>(knot) * m_knotSpacing, distance), headingAt(distance),
            m_curvature + m_sharpness * distance};
}

double Spiral::headingAt(double distance) const
{
    return distance * (m_curvature + m_sharpness * distance / 2);
}

Vec2 Spiral::chord(double from, double to) const
{
    return integrate(from, to, [this](double distance) { return direction(headingAt(distance)); });
}

ParametricCubic::ParametricCubic(Cubic u, Cubic v, double parameterEnd, double length)
    : m_u(u), m_v(v), m_arcAtKnot(1)
{
    const std::size_t intervals = intervalCount(length / 20, 8);
    m_knotSpacing = parameterEnd / static_cast<double>(intervals);
    for (std::size_t i = 0; i < intervals; ++i) {
        const double p = static_cast<double>(i) * m_knotSpacing;
        m_arcAtKnot.push_back(m_arcAtKnot.back() + arcLength(p, p + m_knotSpacing));
    }
    if (length > 1e-12)
        m_stretch = m_arcAtKnot.back() / length;
}

ParametricCubic ParametricCubic::graphOf(Cubic v, double length)
{
    // The arc is never shorter than u, so it ends somewhere in u <= length.
    ParametricCubic graph({.b = 1.0}, v, length, length);
    graph.m_stretch = 1.0;
    return graph;
}

CurvePoint ParametricCubic::at(double distance) const
{
    const double p = parameterAt(distance * m_stretch);
    const Vec2 position{m_u.value(p), m_v.value(p)};
    const Vec2 tangent = velocity(p);
    const Vec2 bend{m_u.bend(p), m_v.bend(p)};
    const double speed = tangent.length();
    if (speed < 1e-9) // At rest, the curve leaves along its acceleration, or arrives against it.
        return {position, (p > 0.0 ? bend * -1.0 : bend).angle(), 0.0};
    return {position, tangent.angle(), tangent.cross(bend) / (speed * speed * speed)};
}

double ParametricCubic::arcLength(double from, double to) const
{
    return integrate(from, to, [this](double p) { return velocity(p).length(); });
}

double ParametricCubic::parameterAt(double arc) const
{
    const auto after = std::upper_bound(m_arcAtKnot.begin() + 1, m_arcAtKnot.end() - 1, arc);
    const double knot = static_cast<double>(after - m_arcAtKnot.begin() - 1) * m_knotSpacing;
    const double wanted = arc - *std::prev(after);
    const double span = *after - *std::prev(after);
    if (span <= 0.0)
        return knot;

    double p = knot + m_knotSpacing * wanted / span;
    for (int iteration = 0; iteration < 12; ++iteration) { // Newton's method; two rounds are usual.
        const double excess = arcLength(knot, p) - wanted;
        if (std::abs(excess) < 1e-8)
            break;
        p = std::clamp(p - excess / std::max(velocity(p).length(), 1e-12), knot, knot + m_knotSpacing);
    }
    return p;
}

CurvePoint Geometry::at(double roadS) const
{
    const double distance = std::clamp(roadS - s, 0.0, length);
    CurvePoint point = std::visit([distance](const auto &shape) { return shape.at(distance); }, curve);
    point.position = origin + point.position.rotated(hdg);
    point.heading += hdg;
    if (const double beyond = roadS - s - distance; beyond != 0.0)
        point.position = point.position + direction(point.heading) * beyond;
    return point;
}

} // namespace twinlane
