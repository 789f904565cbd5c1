#include "core/world/Footprint.h"

namespace twinlane {

Footprint::Footprint(const Pose &pose, const Box &box)
    : m_forward(direction(pose.heading)),
      m_center(pose.position.xy() + m_forward * box.center.x + m_forward.left() * box.center.y),
      m_half{box.length / 2, box.width / 2}
{
}

Interval Footprint::along(Vec2 axis, Vec2 origin) const
{
    const double middle = (m_center - origin).dot(axis);
    const double reach =
        std::abs(m_forward.dot(axis)) * m_half.x + std::abs(m_forward.cross(axis)) * m_half.y;
    return {middle - reach, middle + reach};
}

bool Footprint::overlaps(const Footprint &other) const
{
    return std::ranges::all_of(
        std::array{m_forward, m_forward.left(), other.m_forward, other.m_forward.left()}, [&](Vec2 axis) {
            const Interval own = along(axis, m_center);
            const Interval theirs = other.along(axis, m_center);
            return own.low < theirs.high && theirs.low < own.high;
        });
}

double Footprint::distanceTo(const Footprint &other) const
{
    if (overlaps(other))
        return 0.0;
    double least = infinity;
    for (const Vec2 corner : other.corners())
        least = std::min(least, distanceTo(corner));
    for (const Vec2 corner : corners())
        least = std::min(least, other.distanceTo(corner));
    return least;
}

std::array<Vec2, 4> Footprint::corners() const
{
    const Vec2 ahead = m_forward * m_half.x;
    const Vec2 aside = m_forward.left() * m_half.y;
    return {m_center + ahead + aside, m_center - ahead + aside, m_center - ahead - aside,
            m_center + ahead - aside};
}

double Footprint::distanceTo(Vec2 point) const
{
    const Vec2 offset = point - m_center;
    return Vec2{std::max(std::abs(m_forward.dot(offset)) - m_half.x, 0.0),
                std::max(std::abs(m_forward.cross(offset)) - m_half.y, 0.0)}
        .length();
}

} // namespace twinlane
