#pragma once

#include "core/history/History.h"
#include "viewer/scene/Camera.h"

namespace twinlane {

enum class CameraMode : std::uint8_t { Orbit, Plan, Follow };

/// The three cameras, and how gestures and moving entities steer them.
class CameraRig
{
public:
    [[nodiscard]] const Camera &camera() const { return m_camera; }
    [[nodiscard]] CameraMode mode() const { return m_mode; }

    void setMode(CameraMode mode);
    void resize(QSizeF size);
    /// Turns the 3D camera so that something with this heading crosses the view diagonally.
    void lookAcross(double heading);
    /// Keeps the points fitted through resizes, until the camera is moved.
    void frame(std::vector<Vec3> points);
    /// Puts the 3D camera at a driver's eyes.
    void standAt(const Pose &pose);
    /// Puts the 3D camera at this eye, looking along its x.
    void lookAlong(const Pose &eye);

    void pan(QPointF from, QPointF to);
    void orbit(QPointF pixels);
    void zoom(double factor, Vec3 fixed);
    /// Slides the target along the view onto this point, which changes what orbiting turns about but not the
    /// picture.
    void pivotOn(Vec3 point);

    /// Moves the 3D and plan cameras along with whatever they have framed.
    void shift(Vec3 by);
    /// Tells the follow camera where its agent is.
    void follow(const Pose &pose, const Box &box);

private:
    Camera m_camera;
    CameraMode m_mode = CameraMode::Orbit;
    Camera m_orbit; ///< The 3D camera, while another is in use.
    double m_followYaw = 0.0;
    std::vector<Vec3> m_framed;
};

} // namespace twinlane
