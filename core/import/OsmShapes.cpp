#include "core/import/OsmGraph.h"
#include "core/roadwork/Alignment.h"

namespace twinlane::import {

using namespace roadwork;

namespace {

using Places = std::unordered_map<OsmId, Vec2>;

/// Douglas and Peucker's simplification of [first, last], without its last point.
void simplify(const std::vector<Vec2> &points, std::size_t first, std::size_t last,
              std::vector<Corner> &corners)
{
    constexpr double tolerance = 0.4;
    const Vec2 chord = points[last] - points[first];
    std::pair furthest(tolerance, first);
    for (std::size_t i = first + 1; i < last; ++i) {
        const double share =
            std::clamp((points[i] - points[first]).dot(chord) / std::max(chord.dot(chord), 1e-9), 0.0, 1.0);
        furthest = std::max(furthest, {(points[i] - points[first] - chord * share).length(), i});
    }
    if (furthest.second == first) {
        corners.push_back({points[first]});
        return;
    }
    simplify(points, first, furthest.second, corners);
    simplify(points, furthest.second, last, corners);
}

double leastRadiusOf(const RoadDesign &design)
{
    double width = 0.0;
    for (const std::vector<LaneDesign> *side : {&design.forward, &design.backward}) {
        for (const LaneDesign &lane : *side)
            width += lane.width;
    }
    return width / 2 + 2.5;
}

/// Merges the corner that has the least room into its nearer neighbour.
void easeTightest(std::vector<Corner> &corners)
{
    const auto legAfter = [&](std::size_t i) { return (corners[i + 1].point - corners[i].point).length(); };
    std::pair<double, std::size_t> tightest(infinity, 1);
    for (std::size_t i = 1; i + 1 < corners.size(); ++i)
        tightest = std::min(
            tightest,
            {std::min(legAfter(i - 1), legAfter(i)) / std::tan(std::abs(turnAt(corners, i)) / 2 + 1e-9), i});
    const std::size_t index = tightest.second;
    const std::size_t nearer = legAfter(index - 1) < legAfter(index) ? index - 1 : index + 1;
    if (nearer > 0 && nearer + 1 < corners.size())
        corners[nearer].point = (corners[nearer].point + corners[index].point) * 0.5;
    corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(index));
}

Chain chainOf(const Edge &edge, const Places &places)
{
    std::vector<Vec2> points;
    std::ranges::transform(edge.nodes, std::back_inserter(points),
                           [&](OsmId node) { return places.at(node); });
    std::vector<Corner> corners;
    simplify(points, 0, points.size() - 1, corners);
    corners.push_back({points.back()});
    for (;; easeTightest(corners)) {
        for (std::size_t i = 1; i + 1 < corners.size(); ++i)
            corners[i].radius = std::max(easyRadius(edge.design.road.usualRadius * 0.4, turnAt(corners, i)),
                                         1.1 * leastRadiusOf(edge.design.road));
        if (Chain chain = chainThrough(corners);
            corners.size() == 2 || chain.leastRadius() >= leastRadiusOf(edge.design.road))
            return chain;
    }
}

struct Circle {
    Vec2 center;
    double radius = 0.0;
};

/// Least squares after Kåsa. Nothing unless all the points are near it.
std::optional<Circle> circleThrough(const std::vector<Vec2> &points)
{
    const auto count = static_cast<double>(points.size());
    Vec2 mean;
    for (const Vec2 point : points)
        mean = mean + point * (1 / count);
    Vec2 firstColumn;
    Vec2 secondColumn;
    Vec2 wanted;
    for (const Vec2 point : points) {
        const Vec2 offset = point - mean;
        firstColumn = firstColumn + offset * offset.x;
        secondColumn = secondColumn + offset * offset.y;
        wanted = wanted + offset * (offset.dot(offset) / 2);
    }
    Circle circle{mean
                  + Vec2{wanted.cross(secondColumn), firstColumn.cross(wanted)}
                        * (1 / firstColumn.cross(secondColumn))};
    for (const Vec2 point : points)
        circle.radius += (point - circle.center).length() / count;
    const auto isNear = [&](Vec2 point) {
        return std::abs((point - circle.center).length() - circle.radius) < 1.5;
    };
    return points.size() > 5 && circle.radius > 6.0 && std::ranges::all_of(points, isNear)
               ? std::optional(circle)
               : std::nullopt;
}

void shapeRing(const std::vector<Edge *> &ring, Places &places)
{
    std::vector<Vec2> points;
    for (const Edge *edge : ring)
        std::transform(edge->nodes.begin() + 1, edge->nodes.end(), std::back_inserter(points),
                       [&](OsmId node) { return places.at(node); });
    const std::optional<Circle> circle = circleThrough(points);
    if (!circle)
        return;
    const auto angleOf = [&](OsmId node) { return (places.at(node) - circle->center).angle(); };
    for (Edge *edge : ring) {
        double sweep = 0.0;
        for (std::size_t i = 1; i < edge->nodes.size(); ++i)
            sweep += signedAngle(angleOf(edge->nodes[i]) - angleOf(edge->nodes[i - 1]));
        for (const OsmId node : edge->nodes)
            places[node] = circle->center + direction(angleOf(node)) * circle->radius;
        const double curvature = std::copysign(1 / circle->radius, sweep);
        edge->chain = {places[edge->nodes.front()],
                       angleOf(edge->nodes.front()) + std::copysign(pi / 2, sweep)};
        edge->chain.add({std::abs(sweep) * circle->radius, curvature, curvature});
    }
}

} // namespace

void shapeEdges(std::vector<Edge> &edges, Places &places)
{
    std::map<OsmId, Edge *> ringEdges;
    for (Edge &edge : edges) {
        if (edge.design.isRing)
            ringEdges.emplace(edge.nodes.front(), &edge);
    }
    while (!ringEdges.empty()) {
        std::vector<Edge *> ring;
        for (auto next = ringEdges.begin(); next != ringEdges.end();
             next = ringEdges.find(ring.back()->nodes.back())) {
            ring.push_back(next->second);
            ringEdges.erase(next);
        }
        shapeRing(ring, places);
    }
    for (Edge &edge : edges) {
        if (edge.chain.segments.empty())
            edge.chain = chainOf(edge, places);
        if (edge.chain.length() < 0.1) // Two nodes in one place. The junction at either end takes it in.
            edge.chain.segments = {{0.1}};
    }
}

} // namespace twinlane::import
