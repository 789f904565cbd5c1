#include "core/story/Motion.h"
#include "core/story/Placing.h"

namespace twinlane {

namespace {

using Point = PathFollowing::Point;

/// The segment that holds this time or distance, as the index of its first point, and the share of it.
std::pair<std::size_t, double> segmentAt(const std::vector<Point> &points, double Point::*key, double value)
{
    const auto after = std::ranges::upper_bound(points.begin() + 1, points.end() - 1, value, {}, key);
    const Point &before = *std::prev(after);
    const double span = (*after).*key - before.*key;
    return {static_cast<std::size_t>(after - points.begin() - 1),
            span > 0.0 ? std::clamp((value - before.*key) / span, 0.0, 1.0) : 1.0};
}

/// `heading` is kept where the path gives none because it stands still.
Pose poseAt(const std::vector<Point> &points, double Point::*key, double value, double heading)
{
    const auto [index, share] = segmentAt(points, key, value);
    const Point &from = points[index];
    const Point &to = points[index + 1];
    if (from.hasHeading && to.hasHeading)
        heading = lerpAngle(from.pose.heading, to.pose.heading, share);
    else if (to.distance > from.distance)
        heading = (to.pose.position - from.pose.position).xy().angle();
    return {lerp(from.pose.position, to.pose.position, share), heading};
}

double distanceAtTime(const std::vector<Point> &points, double time)
{
    const auto [index, share] = segmentAt(points, &Point::time, time);
    return std::lerp(points[index].distance, points[index + 1].distance, share);
}

void append(std::vector<Point> &points, Point point)
{
    point.distance = points.empty() ? 0.0
                                    : points.back().distance
                                          + (point.pose.position - points.back().pose.position).xy().length();
    points.push_back(point);
}

} // namespace

std::optional<Motion> start(const FollowTrajectoryAction &action, const Cue &cue, World &world)
{
    const Timing timing = action.timing.value_or(Timing());
    PathFollowing path{.isTimed = action.timing.has_value(),
                       .closed = action.closed && !action.timing,
                       .distance = action.initialDistance};
    for (const Vertex &vertex : action.polyline)
        append(path.points, {resolve(vertex.position, world).pose, vertex.position.orientation.has_value(),
                             0.0, vertex.time * timing.scale});
    if (path.closed)
        append(path.points, path.points.front());

    double shift = timing.offset + (timing.absolute ? 0.0 : toSeconds(cue.now));
    if (action.initialDistance > 0.0) {
        const auto [index, share] = segmentAt(path.points, &Point::distance, action.initialDistance);
        shift -=
            std::lerp(path.points[index].time, path.points[index + 1].time, share) - path.points.front().time;
    }
    for (Point &point : path.points)
        point.time += shift;

    Agent &actor = world[cue.actor];
    const Pose first = path.isTimed
                           ? poseAt(path.points, &Point::time, toSeconds(cue.now), actor.pose.heading)
                           : poseAt(path.points, &Point::distance, path.distance, actor.pose.heading);
    actor.placeAt(*world.network, settle(*world.network, first, true));
    return path;
}

bool advance(PathFollowing &motion, const Cue &cue, const World &world, Command &command)
{
    const Agent &actor = world[cue.actor];
    const std::vector<Point> &points = motion.points;
    if (motion.isTimed) {
        const double now = toSeconds(cue.now);
        const double next = std::min(now + cue.step, points.back().time);
        command.pose = poseAt(points, &Point::time, next, actor.pose.heading);
        if (next > now)
            command.speed = (distanceAtTime(points, next) - distanceAtTime(points, now)) / (next - now);
        return next >= points.back().time - 1e-9;
    }

    const double length = points.back().distance;
    motion.distance += command.speed.value_or(actor.speed) * cue.step;
    if (motion.closed && length > 0.0)
        motion.distance -= length * std::floor(motion.distance / length);
    command.pose = poseAt(points, &Point::distance, motion.distance, actor.pose.heading);
    return !motion.closed && motion.distance >= length;
}

} // namespace twinlane
