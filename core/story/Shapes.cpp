#include "core/story/Shapes.h"

#include "core/story/Placing.h"

#include <numeric>

namespace twinlane {

namespace {

/// A chord of this length misses a bend of 5 m by a millimetre.
constexpr double finestStep = 0.2;
constexpr double mostSamples = 20'000;

int samplesFor(double length, double totalLength)
{
    return static_cast<int>(std::ceil(length / std::max(finestStep, totalLength / mostSamples))) + 1;
}

SampledPath sample(const Vertices &vertices, const Pose & /*start*/, const World &world)
{
    SampledPath line;
    for (const Vertex &vertex : vertices)
        line.append({resolve(vertex.position, world).pose, vertex.position.orientation.has_value(), 0.0,
                     vertex.time});
    return line;
}

SampledPath sample(const Clothoids &clothoids, const Pose &start, const World &world)
{
    const double totalLength =
        std::accumulate(clothoids.begin(), clothoids.end(), 0.0,
                        [](double sum, const Clothoid &each) { return sum + each.length; });
    SampledPath line;
    Pose pose = start;
    for (const Clothoid &clothoid : clothoids) {
        pose = clothoid.start ? resolve(*clothoid.start, world).pose : pose;
        const double firstHeading = pose.heading + clothoid.turn;
        const auto headingAt = [&](double share) {
            return firstHeading
                   + share * clothoid.length
                         * std::lerp(clothoid.startCurvature, clothoid.endCurvature, share / 2);
        };
        pose.heading = firstHeading;
        line.append({pose, true, 0.0, clothoid.startTime});
        const int count = samplesFor(clothoid.length, totalLength);
        for (int i = 1; i <= count; ++i) {
            const double share = static_cast<double>(i) / count;
            // Simpson's rule.
            const Vec2 mean = (direction(pose.heading) + direction(headingAt(share - 0.5 / count)) * 4
                               + direction(headingAt(share)))
                              * (1.0 / 6);
            pose = {pose.position + withZ(mean * (clothoid.length / count), 0.0), headingAt(share)};
            line.append({pose, true, 0.0, std::lerp(clothoid.startTime, clothoid.endTime, share)});
        }
    }
    return line;
}

/// A control point in homogeneous coordinates: all but the weight are multiplied by it.
struct Weighted {
    Vec3 position;
    double time = 0.0;
    double weight = 1.0;
};

/// De Boor's algorithm.
SampledPath::Point evaluate(const Nurbs &nurbs, const std::vector<Weighted> &controls, double u)
{
    const std::vector<double> &knots = nurbs.knots;
    const int degree = nurbs.order - 1;
    const auto last = std::ranges::lower_bound(knots, knots[controls.size()]);
    const auto span = static_cast<int>(std::upper_bound(knots.begin() + degree, last, u) - knots.begin()) - 1;
    std::vector<Weighted> points(controls.begin() + span - degree, controls.begin() + span + 1);
    for (int round = 1; round <= degree; ++round) {
        for (int j = degree; j >= round; --j) {
            const double low = knots[span - degree + j];
            const double share = (u - low) / (knots[span + 1 + j - round] - low);
            points[j] = {lerp(points[j - 1].position, points[j].position, share),
                         std::lerp(points[j - 1].time, points[j].time, share),
                         std::lerp(points[j - 1].weight, points[j].weight, share)};
        }
    }
    const Weighted &point = points.back();
    return {{point.position * (1 / point.weight)}, false, 0.0, point.time / point.weight};
}

SampledPath sample(const Nurbs &nurbs, const Pose &start, const World &world)
{
    const SampledPath hull = sample(nurbs.controlPoints, start, world);
    std::vector<Weighted> controls;
    for (const SampledPath::Point &point : hull.points) {
        const double weight = nurbs.controlPoints[controls.size()].weight;
        controls.push_back({point.pose.position * weight, point.time * weight, weight});
    }
    SampledPath line;
    const int count = samplesFor(hull.length(), hull.length());
    for (int i = 0; i <= count; ++i)
        line.append(evaluate(nurbs, controls,
                             std::lerp(nurbs.knots[nurbs.order - 1], nurbs.knots[controls.size()],
                                       static_cast<double>(i) / count)));
    for (std::size_t i = 0; i < line.points.size() && line.length() > 0.0; ++i) {
        const Vec3 before = line.points[i == 0 ? 0 : i - 1].pose.position;
        const Vec3 after = line.points[std::min(i + 1, line.points.size() - 1)].pose.position;
        line.points[i].pose.heading = (after - before).xy().angle();
        line.points[i].hasHeading = before != after;
    }
    return line;
}

} // namespace

SampledPath layOut(const Trajectory &trajectory, const Pose &start, const World &world)
{
    SampledPath line =
        std::visit([&](const auto &shape) { return sample(shape, start, world); }, trajectory.shape);
    const SampledPath::Point first = line.points.front();
    const double gap = (first.pose.position - line.points.back().pose.position).xy().length();
    if (trajectory.closed && gap > 1e-3) {
        // The closing piece has no time of its own, so it is taken at the mean speed.
        const double duration = line.points.back().time - first.time;
        line.append(
            {first.pose, first.hasHeading, 0.0, line.points.back().time + duration * gap / line.length()});
    }
    return line;
}

} // namespace twinlane
