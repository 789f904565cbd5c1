#include "viewer/scene/Camera.h"

#include <QRectF>

namespace twinlane {

namespace {

constexpr double minSpan = 2.0;
constexpr double maxSpan = 2e6;
constexpr double headroom = 70.0; // Pixels at the top, for labels and the buttons over the view.

/// Camera::project() for many points, since it works out the angles once.
class Projection
{
public:
    explicit Projection(const Camera &camera)
        : m_forward(withZ(direction(camera.yaw) * std::cos(camera.pitch), -std::sin(camera.pitch))),
          m_left(withZ(direction(camera.yaw).left(), 0.0)),
          m_up(withZ(direction(camera.yaw) * std::sin(camera.pitch), std::cos(camera.pitch))),
          m_eye(camera.target - m_forward * camera.distance()),
          m_middle(camera.size.width() / 2, camera.size.height() / 2),
          m_pixelAngle(camera.pixelAngle())
    {
    }

    [[nodiscard]] std::optional<QPointF> of(Vec3 point) const
    {
        const Vec3 away = point - m_eye;
        const double depth = away.dot(m_forward);
        if (depth < 0.01)
            return std::nullopt;
        return m_middle - QPointF(away.dot(m_left), away.dot(m_up)) * (1 / (depth * m_pixelAngle));
    }

private:
    Vec3 m_forward;
    Vec3 m_left;
    Vec3 m_up;
    Vec3 m_eye;
    QPointF m_middle;
    double m_pixelAngle;
};

} // namespace

Pose Camera::pose() const
{
    Pose eye{target, yaw, pitch};
    eye.position = eye.toWorld({-distance(), 0.0, 0.0});
    return eye;
}

Ray Camera::rayThrough(QPointF pixel) const
{
    const Vec3 local{1.0, (size.width() / 2 - pixel.x()) * pixelAngle(),
                     (size.height() / 2 - pixel.y()) * pixelAngle()};
    return {pose().position, Pose{{}, yaw, pitch}.toWorld(local * (1 / local.length()))};
}

std::optional<QPointF> Camera::project(Vec3 point) const
{
    return Projection(*this).of(point);
}

Vec3 Camera::groundAt(QPointF pixel) const
{
    const Ray ray = rayThrough(pixel);
    const double far = 8 * distance();
    const double along = (target.z - ray.origin.z) / ray.direction.z;
    return along > 0.0 && along < far ? ray.at(along) : withZ(ray.at(far).xy(), target.z);
}

void Camera::fit(std::span<const Vec3> points)
{
    Bounds bounds;
    for (const Vec3 point : points)
        bounds.include(point);
    if (bounds.isEmpty())
        return;
    target = bounds.center();
    span = std::max(1.5 * bounds.size().length(), minSpan);
    // Perspective makes near points count for more, so measure on the screen and repeat.
    for (int round = 0; round < 12; ++round) {
        const Projection projection(*this);
        Bounds onScreen;
        for (const Vec3 point : points) {
            const QPointF pixel = projection.of(point).value_or(QPointF(size.width() / 2, 2 * size.height()));
            onScreen.include(Vec3{pixel.x(), pixel.y(), 0.0});
        }
        target = lerp(
            target,
            groundAt({onScreen.center().x, onScreen.center().y - std::min(headroom, size.height() / 4) / 2}),
            0.7);
        const double fill =
            std::max(onScreen.size().x / size.width(),
                     onScreen.size().y / (size.height() - std::min(headroom, size.height() / 4)))
            / 0.85;
        span = std::clamp(span * std::sqrt(fill), minSpan, maxSpan);
    }
}

void Camera::zoom(double factor, Vec3 fixed)
{
    const double next = std::clamp(span * factor, minSpan, maxSpan);
    target = lerp(fixed, target, next / span);
    span = next;
}

} // namespace twinlane
