#include "viewer/scene/CameraRig.h"

namespace twinlane {

namespace {

/// So narrow that the plan looks orthographic, and one kind of camera serves for all three.
constexpr double planFieldOfView = 0.05;
constexpr double lowestPitch = 0.02;

} // namespace

void CameraRig::setMode(CameraMode mode)
{
    if (mode == m_mode)
        return;
    if (m_mode == CameraMode::Orbit)
        m_orbit = m_camera;
    if (m_mode == CameraMode::Follow)
        m_camera.span = m_orbit.span;
    m_mode = mode;
    m_camera.yaw = mode == CameraMode::Plan ? pi / 2 : m_orbit.yaw;
    m_camera.pitch = mode == CameraMode::Plan ? pi / 2 : m_orbit.pitch;
    m_camera.fieldOfView = mode == CameraMode::Plan ? planFieldOfView : Camera().fieldOfView;
    if (mode == CameraMode::Follow) {
        m_camera.pitch = 0.2;
        m_camera.span = 12.0;
        m_followYaw = 0.0;
        m_framed.clear();
    }
    m_camera.fit(m_framed);
}

void CameraRig::resize(QSizeF size)
{
    m_camera.size = size.expandedTo({1, 1});
    m_camera.fit(m_framed);
}

void CameraRig::lookAcross(double heading)
{
    setMode(CameraMode::Orbit);
    m_camera.yaw = heading + 1.0;
    m_camera.pitch = Camera().pitch;
}

void CameraRig::frame(std::vector<Vec3> points)
{
    if (m_mode == CameraMode::Follow)
        setMode(CameraMode::Orbit);
    if (m_camera.pitch < 0.2)
        m_camera.pitch = Camera().pitch;
    m_framed = std::move(points);
    m_camera.fit(m_framed);
}

void CameraRig::standAt(const Pose &pose)
{
    constexpr double eyeHeight = 1.4;
    constexpr double lookAhead = 25.0;
    setMode(CameraMode::Orbit);
    m_framed.clear();
    m_camera.target = pose.toWorld({lookAhead, 0.0, 0.0});
    const Vec3 view = m_camera.target - pose.toWorld({0.0, 0.0, eyeHeight});
    m_camera.yaw = pose.heading;
    m_camera.pitch = -std::asin(view.z / view.length());
    m_camera.span *= view.length() / m_camera.distance();
}

void CameraRig::lookAlong(const Pose &eye)
{
    constexpr double lookAhead = 25.0;
    setMode(CameraMode::Orbit);
    m_framed.clear();
    m_camera.target = eye.toWorld({lookAhead, 0.0, 0.0});
    m_camera.yaw = eye.heading;
    m_camera.pitch = eye.pitch;
    m_camera.span *= lookAhead / m_camera.distance();
}

void CameraRig::pan(QPointF from, QPointF to)
{
    m_framed.clear();
    if (m_mode == CameraMode::Follow) { // Lets go of the agent, and keeps the view.
        m_mode = CameraMode::Orbit;
    }
    // Near the horizon a pixel is a long way, so a flat view pans as a steeper one would.
    Camera steep = m_camera;
    steep.pitch = std::max(steep.pitch, 0.45);
    m_camera.target = m_camera.target + steep.groundAt(from) - steep.groundAt(to);
}

void CameraRig::orbit(QPointF pixels)
{
    constexpr double radiansPerPixel = 0.006;
    m_framed.clear();
    (m_mode == CameraMode::Follow ? m_followYaw : m_camera.yaw) -= pixels.x() * radiansPerPixel;
    if (m_mode != CameraMode::Plan)
        m_camera.pitch = std::clamp(m_camera.pitch + pixels.y() * radiansPerPixel,
                                    std::min(lowestPitch, m_camera.pitch), pi / 2);
}

void CameraRig::zoom(double factor, Vec3 fixed)
{
    m_framed.clear();
    m_camera.zoom(factor, m_mode == CameraMode::Follow ? m_camera.target : fixed);
}

void CameraRig::pivotOn(Vec3 point)
{
    const double ratio = (point - m_camera.pose().position).length() / m_camera.distance();
    if (m_mode == CameraMode::Follow || ratio < 0.25 || ratio > 4.0)
        return;
    m_camera.span *= ratio;
    m_camera.target = point;
}

void CameraRig::shift(Vec3 by)
{
    m_camera.target = m_camera.target + by;
    for (Vec3 &point : m_framed)
        point = point + by;
}

void CameraRig::follow(const Pose &pose, const Box &box)
{
    m_camera.target = pose.toWorld({box.center.x, 0.0, box.center.z + box.height / 2 + 0.2});
    m_camera.yaw = pose.heading + m_followYaw;
}

} // namespace twinlane
