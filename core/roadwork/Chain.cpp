#include "core/roadwork/Chain.h"

namespace twinlane::roadwork {

namespace {

/// The integrals over [0, 1] of the direction of a heading that is quadratic in t, and of that times (t² -
/// t).
std::pair<Vec2, Vec2> directionIntegrals(double start, double linear, double quadratic)
{
    constexpr int intervals = 96; // Simpson's rule
    std::pair<Vec2, Vec2> sums;
    for (int i = 0; i <= intervals; ++i) {
        const double t = static_cast<double>(i) / intervals;
        const double weight = (i == 0 || i == intervals ? 1.0 : 2.0 + 2 * (i % 2)) / (3 * intervals);
        const Vec2 along = direction(start + t * (linear + t * quadratic)) * weight;
        sums = {sums.first + along, sums.second + along * (t * t - t)};
    }
    return sums;
}

} // namespace

void Chain::add(const Segment &segment)
{
    if (segment.length > 1e-4)
        segments.push_back(segment);
}

double Chain::length() const
{
    double total = 0.0;
    for (const Segment &segment : segments)
        total += segment.length;
    return total;
}

double Chain::leastRadius() const
{
    double steepest = 0.0;
    for (const Segment &segment : segments)
        steepest = std::max({steepest, std::abs(segment.startCurvature), std::abs(segment.endCurvature)});
    return steepest == 0.0 ? infinity : 1 / steepest;
}

std::vector<Geometry> Chain::geometry() const
{
    std::vector<Geometry> all;
    CurvePoint at{start, heading};
    double s = 0.0;
    for (const Segment &segment : segments) {
        Geometry &record = all.emplace_back(
            Geometry{s, segment.length, at.position, at.heading, Arc{segment.startCurvature}});
        if (segment.startCurvature != segment.endCurvature)
            record.curve = Spiral(segment.startCurvature, segment.endCurvature, segment.length);
        s += segment.length;
        at = record.at(s);
    }
    return all;
}

CurvePoint Chain::end() const
{
    return segments.empty() ? CurvePoint{start, heading} : geometry().back().at(length());
}

Chain Chain::reversed() const
{
    const CurvePoint last = turnedRound(end());
    Chain back{last.position, last.heading};
    for (const Segment &segment : segments)
        back.segments.push_back({segment.length, -segment.endCurvature, -segment.startCurvature});
    std::ranges::reverse(back.segments);
    return back;
}

std::vector<Tree> Chain::records(double s) const
{
    std::vector<Tree> all;
    for (const Geometry &record : geometry())
        all.push_back(recordOf(s + record.s, {record.origin, record.hdg}, segments[all.size()]));
    return all;
}

Tree recordOf(double s, const CurvePoint &start, const Segment &segment)
{
    // What bends the far end by less than a hundredth of a millimetre is noise.
    const auto matters = [&](double curvature) {
        return std::abs(curvature) * segment.length * segment.length > 2e-5;
    };
    Tree curve{"line"};
    if (matters(segment.endCurvature - segment.startCurvature))
        curve = {"spiral",
                 {{"curvStart", textOf(segment.startCurvature)}, {"curvEnd", textOf(segment.endCurvature)}}};
    else if (matters(segment.startCurvature))
        curve = {"arc", {{"curvature", textOf((segment.startCurvature + segment.endCurvature) / 2)}}};
    return {"geometry",
            {{"s", textOf(s)},
             {"x", textOf(start.position.x)},
             {"y", textOf(start.position.y)},
             {"hdg", textOf(signedAngle(start.heading))},
             {"length", textOf(segment.length)}},
            {std::move(curve)}};
}

void addStretchOf(const Geometry &record, double from, double to, double newS, std::vector<Tree> &records)
{
    const bool isCubic = std::holds_alternative<ParametricCubic>(record.curve);
    const double length = std::abs(to - from);
    const int pieces = isCubic ? static_cast<int>(std::clamp(std::ceil(length / 10), 4.0, 500.0)) : 1;
    const auto pointAt = [&](int piece) {
        const CurvePoint point = record.at(std::lerp(from, to, static_cast<double>(piece) / pieces));
        return to < from ? turnedRound(point) : point;
    };
    for (int i = 0; i < pieces; ++i) {
        Segment segment = isCubic ? clothoidBetween(pointAt(i), pointAt(i + 1))
                                  : Segment{0.0, pointAt(0).curvature, pointAt(1).curvature};
        segment.length = length / pieces;
        records.push_back(recordOf(newS + i * segment.length, pointAt(i), segment));
    }
}

/// By Bertolazzi and Frego's reduction to one unknown, the heading's quadratic term, which Newton's method
/// finds.
Segment clothoidBetween(const CurvePoint &from, const CurvePoint &to)
{
    const Vec2 chord = to.position - from.position;
    const double start = signedAngle(from.heading - chord.angle());
    const double finish = signedAngle(to.heading - chord.angle());
    const double turn = finish - start;
    double quadratic = 3 * (start + finish);
    Vec2 reached;
    for (int iteration = 0; iteration < 20; ++iteration) {
        const auto [along, change] = directionIntegrals(start, turn - quadratic, quadratic);
        reached = along;
        if (std::abs(along.y) < 1e-12 || std::abs(change.x) < 1e-12)
            break;
        quadratic -= along.y / change.x;
    }
    const double length = std::max(chord.length() / std::max(reached.x, 0.05), sliver);
    return {length, (turn - quadratic) / length, (turn + quadratic) / length};
}

Chain curveBetween(const CurvePoint &from, const CurvePoint &to)
{
    Chain plain{from.position, from.heading, {clothoidBetween(from, to)}};
    const Vec2 leaving = direction(from.heading);
    const Vec2 arriving = direction(to.heading);
    const Vec2 chord = to.position - from.position;
    // The straight part makes up for the difference of the two tangents, and leaves an arc.
    const double turn = signedAngle(to.heading - from.heading);
    if (std::abs(turn) < 0.02)
        return plain;
    const double excess = chord.dot(leaving - arriving) / (1 - std::cos(turn));
    const double before = std::max(excess, 0.0);
    const double after = std::max(-excess, 0.0);
    const CurvePoint first{from.position + leaving * before, from.heading};
    const CurvePoint last{to.position - arriving * after, to.heading};
    const Vec2 rest = last.position - first.position;
    if (rest.length() < 0.01 || rest.dot(leaving) < -0.3 * rest.length())
        return plain;
    Chain withStraight{from.position, from.heading};
    withStraight.add({before});
    withStraight.add(clothoidBetween(first, last));
    withStraight.add({after});
    return withStraight.leastRadius() > 0.5 * plain.leastRadius() ? withStraight : plain;
}

} // namespace twinlane::roadwork
