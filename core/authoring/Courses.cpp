#include "core/authoring/Courses.h"

#include "core/road/Routing.h"

namespace twinlane::authoring {

namespace {

void keepCorners(std::span<const Vec3> points, double tolerance, std::vector<Vec3> &kept)
{
    const auto awayOf = [&](Vec3 point) {
        return (lerp(points.front(), points.back(), nearestShare(points.front(), points.back(), point))
                - point)
            .xy()
            .length();
    };
    const auto furthest = std::ranges::max_element(points, {}, awayOf);
    if (points.size() <= 2 || awayOf(*furthest) <= tolerance) {
        kept.push_back(points.back());
        return;
    }
    keepCorners({points.begin(), std::next(furthest)}, tolerance, kept);
    keepCorners({furthest, points.end()}, tolerance, kept);
}

bool touches(const LaneNode &node, End end, LaneId other)
{
    return std::ranges::count(node.joinsAt(end), other, &LaneEnd::lane) > 0;
}

void addStretch(std::vector<Vec3> &points, const RoadNetwork &network, const LaneNode &node, double from,
                double to)
{
    constexpr double spacing = 2.0;
    const int pieces = static_cast<int>(std::clamp(std::abs(to - from) / spacing, 1.0, 400.0));
    for (int i = 0; i <= pieces; ++i) {
        // A section's very end would count as the next section's start.
        const double s =
            std::min(std::lerp(from, to, static_cast<double>(i) / pieces), node.section->end - 1e-6);
        if (const std::optional<Pose> pose = network.toWorld({node.roadId, node.lane->id, s}))
            points.push_back(pose->position);
    }
}

} // namespace

double nearestShare(Vec3 from, Vec3 to, Vec3 point)
{
    const Vec2 along = (to - from).xy();
    return along == Vec2() ? 0.0 : std::clamp((point - from).xy().dot(along) / along.dot(along), 0.0, 1.0);
}

std::vector<Vec3> simplified(const std::vector<Vec3> &points, double tolerance)
{
    if (points.size() <= 2)
        return points;
    std::vector<Vec3> kept{points.front()};
    keepCorners(points, tolerance, kept);
    return kept;
}

std::vector<Vec3> courseBetween(const RoadNetwork &network, const LanePlace &from, const LanePlace &to)
{
    const LaneGraph &graph = network.lanes();
    const std::vector<LaneId> lanes = shortestRoute(graph, from, to).value_or(Route()).lanes;
    std::vector<Vec3> points;
    for (std::size_t first = 0, last = 0; first < lanes.size(); first = ++last) {
        while (last + 1 < lanes.size() && graph[lanes[last + 1]].section == graph[lanes[first]].section)
            ++last; // These flank each other.
        const LaneNode &entered = graph[lanes[first]];
        const LaneNode &left = graph[lanes[last]];
        const LaneSection &section = *entered.section;
        double begin = from.s;
        double end = to.s;
        if (first > 0)
            begin = touches(entered, End::Start, lanes[first - 1]) ? section.s : section.end;
        if (last + 1 < lanes.size())
            end = touches(left, End::Finish, lanes[last + 1]) ? section.end : section.s;
        addStretch(points, network, entered, begin, std::lerp(begin, end, 0.45));
        addStretch(points, network, left, std::lerp(begin, end, 0.55), end);
    }
    return points;
}

} // namespace twinlane::authoring
