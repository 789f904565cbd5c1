#include "core/base/Geometry.h"

#include <Eigen/Geometry>

namespace twinlane {

namespace {

Eigen::Quaterniond rotationOf(const Pose &pose)
{
    return Eigen::AngleAxisd(pose.heading, Eigen::Vector3d::UnitZ())
           * Eigen::AngleAxisd(pose.pitch, Eigen::Vector3d::UnitY())
           * Eigen::AngleAxisd(pose.roll, Eigen::Vector3d::UnitX());
}

Vec3 rotate(const Eigen::Quaterniond &rotation, Vec3 vector)
{
    const Eigen::Vector3d turned = rotation * Eigen::Vector3d(vector.x, vector.y, vector.z);
    return {turned.x(), turned.y(), turned.z()};
}

} // namespace

Vec3 Pose::toWorld(Vec3 local) const
{
    return position + rotate(rotationOf(*this), local);
}

Vec3 Pose::toLocal(Vec3 world) const
{
    return rotate(rotationOf(*this).conjugate(), world - position);
}

Bounds Bounds::grown(double margin) const
{
    const Vec3 all{margin, margin, margin};
    return {min - all, max + all};
}

void Bounds::include(Vec3 point)
{
    include(Bounds{point, point});
}

void Bounds::include(const Bounds &other)
{
    min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y), std::min(min.z, other.min.z)};
    max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y), std::max(max.z, other.max.z)};
}

double Bounds::distanceAlong(const Ray &ray) const
{
    if (isEmpty())
        return infinity;
    double enter = 0.0;
    double leave = infinity;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const double toMin = min.*axis - ray.origin.*axis;
        const double toMax = max.*axis - ray.origin.*axis;
        const double pace = ray.direction.*axis;
        if (pace == 0.0) {
            if (toMin > 0.0 || toMax < 0.0)
                return infinity;
            continue;
        }
        enter = std::max(enter, std::min(toMin / pace, toMax / pace));
        leave = std::min(leave, std::max(toMin / pace, toMax / pace));
    }
    if (enter > leave)
        return infinity;
    return enter;
}

} // namespace twinlane
