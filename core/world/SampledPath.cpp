#include "core/world/SampledPath.h"

namespace twinlane {

namespace {

using Point = SampledPath::Point;

/// The index of the first point of the segment that holds this time or distance.
std::size_t segmentAt(const std::vector<Point> &points, double Point::*key, double value)
{
    return static_cast<std::size_t>(
        std::ranges::upper_bound(points.begin() + 1, points.end() - 1, value, {}, key) - points.begin() - 1);
}

Point pointAt(const std::vector<Point> &points, double Point::*key, double value, double heading)
{
    const std::size_t index = segmentAt(points, key, value);
    const Point &from = points[index];
    const Point &to = points[index + 1];
    const double span = to.*key - from.*key;
    const double share = span > 0.0 ? std::clamp((value - from.*key) / span, 0.0, 1.0) : 1.0;
    const bool hasHeading = from.hasHeading && to.hasHeading;
    if (hasHeading)
        heading = lerpAngle(from.pose.heading, to.pose.heading, share);
    else if (to.distance > from.distance)
        heading = (to.pose.position - from.pose.position).xy().angle();
    return {{lerp(from.pose.position, to.pose.position, share), heading},
            hasHeading,
            std::lerp(from.distance, to.distance, share),
            std::lerp(from.time, to.time, share)};
}

} // namespace

void SampledPath::append(Point point)
{
    point.distance =
        points.empty() ? 0.0 : length() + (point.pose.position - points.back().pose.position).xy().length();
    points.push_back(point);
}

Point SampledPath::atDistance(double distance, double heading) const
{
    return pointAt(points, &Point::distance, distance, heading);
}

Point SampledPath::atTime(double time, double heading) const
{
    return pointAt(points, &Point::time, time, heading);
}

double SampledPath::courseAt(double distance) const
{
    const std::size_t index = segmentAt(points, &Point::distance, distance);
    const Vec2 chord = (points[index + 1].pose.position - points[index].pose.position).xy();
    return chord.length() > 0.0 ? chord.angle() : points[index].pose.heading;
}

SampledPath::Foot SampledPath::project(Vec2 point, double from) const
{
    Foot nearest{.heading = points.front().pose.heading};
    double least = infinity;
    for (std::size_t i = segmentAt(points, &Point::distance, from); i + 1 < points.size(); ++i) {
        const double span = points[i + 1].distance - points[i].distance;
        if (span <= 0.0)
            continue;
        const Vec2 forward = (points[i + 1].pose.position - points[i].pose.position).xy() * (1 / span);
        const Vec2 offset = point - points[i].pose.position.xy();
        const double within = std::clamp(offset.dot(forward), 0.0, span);
        const double gap = (offset - forward * within).length();
        if (gap >= least)
            continue;
        least = gap;
        const double along = std::clamp(offset.dot(forward), i == 0 ? -infinity : 0.0,
                                        i + 2 == points.size() ? infinity : span);
        nearest = {points[i].distance + along, forward.cross(offset), forward.angle()};
    }
    return nearest;
}

} // namespace twinlane
