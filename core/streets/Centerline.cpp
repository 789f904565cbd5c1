#include "core/streets/Centerline.h"

#include "core/road/CrossSection.h"

#include <span>

namespace twinlane {

namespace {

constexpr double tolerance = 0.015;

LinePoint between(const LinePoint &from, const LinePoint &to, double share)
{
    LinePoint point = from;
    point.position = lerp(from.position, to.position, share);
    point.along = from.along + (to.along - from.along) * share;
    point.roll += (to.roll - from.roll) * static_cast<float>(share);
    if (from.lane == to.lane) {
        point.s += (to.s - from.s) * share;
        point.offset += (to.offset - from.offset) * static_cast<float>(share);
    }
    return point;
}

bool isNear(const LinePoint &a, const LinePoint &b)
{
    return (a.position - b.position).length() < tolerance && std::abs(a.s - b.s) < 0.05
           && std::abs(a.roll - b.roll) < 0.005F && a.lane == b.lane;
}

/// Appends the points after `from`, up to and including `to`.
void refine(std::vector<LinePoint> &points, const LaneGraph &graph, const LinePoint &from,
            const LinePoint &to)
{
    const auto truthAt = [&](double share) {
        return laneCenter(graph, from.lane, std::lerp(from.s, to.s, share), from.runsAlongS);
    };
    const LinePoint middle = truthAt(0.5);
    // An S-bend passes through the middle of its chord.
    if (std::abs(to.s - from.s) < 0.5
        || (isNear(middle, between(from, to, 0.5)) && isNear(truthAt(0.25), between(from, to, 0.25)))) {
        points.push_back(to);
        return;
    }
    refine(points, graph, from, middle);
    refine(points, graph, middle, to);
}

} // namespace

Centerline::Centerline(std::vector<LinePoint> points) : m_points(std::move(points))
{
    m_points.front().along = 0.0;
    for (std::size_t i = 1; i < m_points.size(); ++i)
        m_points[i].along =
            m_points[i - 1].along + (m_points[i].position - m_points[i - 1].position).xy().length();
}

LinePoint Centerline::at(double along) const
{
    if (along < 0.0 || along > length()) {
        const bool isBefore = along < 0.0;
        const double span = std::min(length(), 0.5);
        const LinePoint &end = isBefore ? m_points.front() : m_points.back();
        return span < 1e-6 ? end
                           : between(end, at(isBefore ? span : length() - span),
                                     (isBefore ? along : length() - along) / span);
    }
    const auto after =
        std::ranges::upper_bound(m_points.begin() + 1, m_points.end() - 1, along, {}, &LinePoint::along);
    const LinePoint &before = *std::prev(after);
    const double span = after->along - before.along;
    return between(before, *after, span > 0.0 ? (along - before.along) / span : 0.0);
}

double Centerline::headingAt(double along) const
{
    return (at(along + 0.5).position - at(along - 0.5).position).xy().angle();
}

double Centerline::alongAtS(double s) const
{
    const double sign = m_points.front().runsAlongS ? 1.0 : -1.0;
    const auto after = std::ranges::upper_bound(m_points.begin() + 1, m_points.end() - 1, s * sign, {},
                                                [sign](const LinePoint &point) { return point.s * sign; });
    const LinePoint &before = *std::prev(after);
    const double share = after->s == before.s ? 0.0 : (s - before.s) / (after->s - before.s);
    return std::lerp(before.along, after->along, std::clamp(share, 0.0, 1.0));
}

double Centerline::nearest(Vec2 point) const
{
    std::pair best(infinity, 0.0);
    for (std::size_t i = 1; i < m_points.size(); ++i) {
        const Vec2 from = m_points[i - 1].position.xy();
        const Vec2 step = m_points[i].position.xy() - from;
        const double share = std::clamp((point - from).dot(step) / std::max(step.dot(step), 1e-12), 0.0, 1.0);
        best = std::min(best, {(from + step * share - point).length(),
                               std::lerp(m_points[i - 1].along, m_points[i].along, share)});
    }
    return best.second;
}

Centerline Centerline::simplified() const
{
    const auto isStraight = [this](std::size_t first, std::size_t last) {
        const double span = std::max(m_points[last].along - m_points[first].along, 1e-9);
        for (std::size_t i = first + 1; i < last; ++i) {
            const double share = (m_points[i].along - m_points[first].along) / span;
            if (!isNear(m_points[i], between(m_points[first], m_points[last], share)))
                return false;
        }
        return m_points[first].lane == m_points[last].lane;
    };
    constexpr std::size_t longestRun = 32; // It keeps the work linear.
    std::vector<LinePoint> kept{m_points.front()};
    for (std::size_t first = 0; first + 1 < m_points.size();) {
        std::size_t last = first + 1;
        while (last + 1 < m_points.size() && last - first < longestRun && isStraight(first, last + 1))
            ++last;
        kept.push_back(m_points[last]);
        first = last;
    }
    return Centerline(std::move(kept));
}

Centerline Centerline::reversed() const
{
    std::vector<LinePoint> points(m_points.rbegin(), m_points.rend());
    for (LinePoint &point : points) {
        point.runsAlongS = !point.runsAlongS;
        point.roll = -point.roll;
    }
    return Centerline(std::move(points));
}

Centerline Centerline::part(double from, double to) const
{
    std::vector<LinePoint> points{at(from)};
    for (const LinePoint &point : m_points) {
        if (point.along > from && point.along < to)
            points.push_back(point);
    }
    points.push_back(at(to));
    return Centerline(std::move(points));
}

Centerline Centerline::movedOnto(const std::vector<Vec3> &positions) const
{
    std::vector<LinePoint> points;
    for (const Vec3 position : positions) {
        const double along = nearest(position.xy());
        LinePoint &point = points.emplace_back(at(along));
        point.moveBy(position - point.position, direction(headingAt(along)));
    }
    return Centerline(std::move(points));
}

Centerline Centerline::bentTo(End end, Vec3 target, double reach) const
{
    if (end == End::Finish)
        return reversed().bentTo(End::Start, target, reach).reversed();
    std::vector<LinePoint> points = m_points;
    if (reach < length())
        points.insert(std::ranges::upper_bound(points, reach, {}, &LinePoint::along), at(reach));
    const Vec3 move = target - front();
    const double fade = std::max(std::min(reach, length()), 1e-9);
    for (LinePoint &point : std::span(points).first(points.size() - 1))
        point.moveBy(move * std::max(1.0 - point.along / fade, 0.0), direction(headingAt(point.along)));
    return Centerline(std::move(points));
}

void appendCurve(std::vector<Vec3> &points, Vec2 leaving, Vec3 to, Vec2 arriving)
{
    constexpr int steps = 12;
    const Vec3 from = points.back();
    const double handle = (to - from).length() * 0.36;
    const Vec3 second = from + withZ(leaving * handle, 0.0);
    const Vec3 third = to - withZ(arriving * handle, 0.0);
    for (int step = 1; step <= steps; ++step) {
        const double u = 1.0 * step / steps;
        const Vec3 middle = lerp(second, third, u);
        points.push_back(
            lerp(lerp(lerp(from, second, u), middle, u), lerp(middle, lerp(third, to, u), u), u));
    }
}

LinePoint laneCenter(const LaneGraph &graph, LaneId lane, double s, bool runsAlongS)
{
    const LaneNode &node = graph[lane];
    const CrossSection cut(*node.road, *node.section, s);
    const LaneSpan span = cut.span(node.lane->id);
    const double bank = node.lane->level ? 0.0 : node.road->superelevation.value(s);
    return {.position = cut.point(span.center(), span),
            .s = s,
            .roll = static_cast<float>(runsAlongS ? bank : -bank),
            .lane = lane,
            .runsAlongS = runsAlongS};
}

void appendLaneCenter(std::vector<LinePoint> &points, const LaneGraph &graph, LaneId lane, double from,
                      double to, bool runsAlongS)
{
    const int steps = 1 + static_cast<int>(std::abs(to - from) / 16);
    points.push_back(laneCenter(graph, lane, from, runsAlongS));
    for (int step = 1; step <= steps; ++step) {
        const LinePoint last = points.back();
        refine(points, graph, last,
               laneCenter(graph, lane, std::lerp(from, to, 1.0 * step / steps), runsAlongS));
    }
}

} // namespace twinlane
