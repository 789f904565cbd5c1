#include "core/bridge/Drivetrain.h"

namespace twinlane::bridge {

void Drivetrain::advance(Twist command, double seconds)
{
    constexpr double longestStep = 0.001;
    const auto steps = static_cast<long>(std::ceil(seconds / longestStep));
    for (long done = 0; done < steps; ++done)
        step(command, seconds / static_cast<double>(steps));
}

void Drivetrain::step(Twist command, double seconds)
{
    constexpr double gravity = 9.81;
    const double rolling = m_spec.rolling * m_spec.mass * gravity;
    const double target = std::clamp(command.linear, -m_spec.maxSpeed, m_spec.maxSpeed);
    const double way = target == 0.0 ? 0.0 : std::copysign(1.0, target);

    // The controller makes up for the resistance, and its gain is the highest that does not overshoot.
    const double response = 4 * std::max(m_spec.lag, 0.005);
    const double wish =
        way * rolling + m_spec.drag * target + m_spec.mass * (target - m_twist.linear) / response;
    const double pull = way * std::clamp(way * wish, 0.0, m_spec.torque / m_spec.wheelRadius);
    m_force += (pull - m_force) * seconds / (m_spec.lag + seconds);

    // Resistance takes speed away, and never turns it round.
    const double driven = m_twist.linear + m_force / m_spec.mass * seconds;
    const double lost = (rolling + m_spec.drag * std::abs(m_twist.linear)) / m_spec.mass * seconds;
    m_twist.linear = std::abs(driven) > lost ? driven - std::copysign(lost, driven) : 0.0;

    const double turnRate = std::clamp(command.angular, -m_spec.maxTurnRate, m_spec.maxTurnRate);
    m_twist.angular += (turnRate - m_twist.angular) * seconds / (response / 2 + seconds);
    if (std::abs(turnRate - m_twist.angular) < 1e-6)
        m_twist.angular = turnRate;
    m_pose = m_twist.carry(m_pose, seconds);
}

} // namespace twinlane::bridge
