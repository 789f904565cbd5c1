#pragma once

#include "viewer/scene/Camera.h"

namespace twinlane {

/// What a camera sees, in a form that is quick to ask about thousands of things.
class Frustum
{
public:
    explicit Frustum(const Camera &camera)
        : m_eye(camera.pose().position),
          m_target(camera.target),
          m_pixelAngle(camera.pixelAngle()),
          m_sides(sidesOf(camera))
    {
    }

    /// Whether any of the ball may be in view.
    [[nodiscard]] bool sees(Vec3 center, double radius) const
    {
        return std::ranges::all_of(m_sides,
                                   [&](Vec3 inward) { return (center - m_eye).dot(inward) > -radius; });
    }
    [[nodiscard]] bool sees(const Bounds &bounds, double margin) const
    {
        return !bounds.isEmpty() && sees(bounds.center(), bounds.size().length() / 2 + margin);
    }
    /// The size of a pixel there, in metres.
    [[nodiscard]] double pixelAt(Vec3 point) const { return (point - m_eye).length() * m_pixelAngle; }
    /// The same for what the camera looks at.
    [[nodiscard]] double pixel() const { return pixelAt(m_target); }
    /// Whether a street is only a few pixels wide.
    [[nodiscard]] bool isAloft() const { return pixelAt(m_target) >= 2.5; }
    /// How far the point is from what the camera looks at. Where there is too much to draw, the nearest win.
    [[nodiscard]] double offCenter(Vec3 point) const { return (point - m_target).length(); }

private:
    static std::array<Vec3, 4> sidesOf(const Camera &camera)
    {
        const Pose turn{{}, camera.yaw, camera.pitch};
        const double up = camera.fieldOfView / 2;
        const double aside = std::atan(camera.pixelAngle() * camera.size.width() / 2);
        return {turn.toWorld({std::sin(aside), std::cos(aside), 0.0}),
                turn.toWorld({std::sin(aside), -std::cos(aside), 0.0}),
                turn.toWorld({std::sin(up), 0.0, std::cos(up)}),
                turn.toWorld({std::sin(up), 0.0, -std::cos(up)})};
    }

    Vec3 m_eye;
    Vec3 m_target;
    double m_pixelAngle;
    std::array<Vec3, 4> m_sides;
};

} // namespace twinlane
