#include "core/sensors/Scanning.h"

#include <algorithm>
#include <vector>

namespace twinlane {

namespace {

/// Infinity if the ray misses the box, or begins inside it.
double distanceTo(const Target &target, const Ray &ray)
{
    const Rectangle &shape = target.shape;
    const auto turned = [&](Vec3 vector) {
        return Vec3{vector.xy().dot(shape.forward), shape.forward.cross(vector.xy()), vector.z};
    };
    const Bounds box{{-shape.halfLength, -shape.halfWidth, 0.0},
                     {shape.halfLength, shape.halfWidth, target.height}};
    const double distance =
        box.distanceAlong({turned(ray.origin - withZ(shape.center, target.z)), turned(ray.direction)});
    return distance > 0.0 ? distance : infinity;
}

/// Tries only the beams that point at the target.
void castAt(const Target &target, const Scan &scan, std::span<const Ray> rays, std::span<double> distances)
{
    const Vec2 away = target.shape.center - scan.origin.position.xy();
    const double tilt = std::abs(scan.origin.pitch) + std::abs(scan.origin.roll);
    const double spread =
        away.length() > target.radius() ? std::asin(target.radius() / away.length()) + tilt : pi;
    const double bearing = signedAngle(away.angle() - scan.origin.heading);
    const auto beamAt = [&](double angle) {
        return static_cast<std::size_t>(std::clamp((angle - scan.firstAngle) / std::max(scan.angleStep, 1e-9),
                                                   0.0, static_cast<double>(scan.beams())));
    };
    for (const double lap : {-2 * pi, 0.0, 2 * pi}) {
        const std::size_t end = std::min(beamAt(bearing + lap + spread) + 1, scan.beams());
        for (std::size_t beam = beamAt(bearing + lap - spread); beam < end; ++beam) {
            for (std::size_t i = beam; i < rays.size(); i += scan.beams())
                distances[i] = std::min(distances[i], distanceTo(target, rays[i]));
        }
    }
}

} // namespace

void castScan(Scan &scan, std::span<const Target *const> targets, const Ground &ground)
{
    std::vector<Ray> rays(scan.ranges.size());
    for (std::size_t i = 0; i < rays.size(); ++i)
        rays[i] = scan.rayOf(i);
    std::vector<double> distances(rays.size(), scan.maxRange);
    for (const Target *target : targets)
        castAt(*target, scan, rays, distances);
    ground.cast(rays, distances);
    for (std::size_t i = 0; i < rays.size(); ++i)
        scan.ranges[i] =
            distances[i] < scan.maxRange ? static_cast<float>(std::max(distances[i], scan.minRange)) : 0.0F;
}

void disturb(Scan &scan, const Weather &weather, double noise, Random &random)
{
    // Close by the beam is narrower than the gaps between flakes, and far off their echoes are too weak.
    constexpr double nearestFalse = 1.5;
    constexpr double typicalFalse = 3.0;
    const double reach = weather.rangeOf(scan.maxRange);
    const double falseChance = weather.falseReturnChance();
    const bool isClear = weather.extinction() == 0.0;
    for (float &stored : scan.ranges) {
        double range = stored > 0.0F ? stored : infinity;
        const double particle = !isClear && random.chance(falseChance)
                                    ? nearestFalse - typicalFalse * std::log1p(-random.uniform())
                                    : infinity;
        if (particle < range)
            range = particle;
        else if (!isClear && random.chance(weather.dropoutChance(std::min(range, reach))))
            range = infinity;
        if (range <= reach && noise > 0.0)
            range = std::max(range + noise * random.normal(), scan.minRange);
        stored = range <= reach ? static_cast<float>(range) : 0.0F;
    }
}

} // namespace twinlane
