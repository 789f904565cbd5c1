#include "core/bridge/RobotSide.h"

namespace twinlane::bridge {

RobotSide::RobotSide(Node &node, Link &link, const std::string &space)
    : m_node(node), m_link(link), m_topics(space)
{
    m_node.advertise(m_topics.command, Kind::Twist);
    m_node.advertise(m_topics.ping, Kind::Probe);
    m_node.subscribe(m_topics.odom, Kind::Odom);
    m_node.subscribe(m_topics.pong, Kind::Probe);
}

void RobotSide::hear(const Json &message)
{
    if (message.at("type") == "drive")
        drive(message);
    else if (message.at("type") == "ping"
             && m_firstDrive) // The clocks also drift while nothing is commanded.
        m_node.publish(m_topics.ping, Probe{net::steadySeconds()});
}

void RobotSide::hear(const Delivery &delivery)
{
    if (delivery.topic == m_topics.odom)
        report(std::get<Odometry>(delivery.sample), delivery.arrived);
    if (delivery.topic != m_topics.pong)
        return;
    const auto &probe = std::get<Probe>(delivery.sample);
    if (!m_firstDrive || !std::isfinite(probe.sent + probe.robotTime) || probe.sent > delivery.arrived)
        return;
    m_robotClock.add(probe.sent, probe.robotTime, delivery.arrived);
    if (probe.sequence >= 0.0)
        m_link.offer({{"type", "delivered"},
                      {"sequence", std::llround(probe.sequence)},
                      {"at", *m_robotClock.toOurs(probe.robotTime)}});
}

void RobotSide::halt()
{
    if (std::exchange(m_owesStop, false))
        m_node.publish(m_topics.command, Twist{});
}

void RobotSide::drive(const Json &message)
{
    constexpr double longestRoundTrip = 2.0;
    const double now = net::steadySeconds();
    m_owesStop = true;
    m_node.publish(m_topics.command, sampleFrom(Kind::Twist, message));
    // A twist has no room for a number, so a probe goes beside it and takes as long.
    m_node.publish(m_topics.ping, Probe{now, 0.0, message.at("sequence")});
    if (!m_firstDrive)
        m_firstDrive = now;
    if (m_robotClock.trips() == 0 && now - *m_firstDrive > longestRoundTrip)
        m_link.offer({{"type", "delivered"}, {"sequence", message.at("sequence")}, {"at", now}});
}

void RobotSide::report(const Odometry &odom, double arrived)
{
    Json message = toJson(odom.twist);
    message.update({{"type", "report"}, {"x", odom.place.x}, {"y", odom.place.y}, {"yaw", odom.yaw}});
    if (const std::optional<double> at = toOurs(odom.stamp, arrived))
        message["at"] = *at;
    m_link.offer(message);
}

std::optional<double> RobotSide::toOurs(double stamp, double arrived) const
{
    if (m_robotClock.trips() > 0)
        return m_robotClock.toOurs(stamp);
    // Until the robot answers a probe, it is taken to keep this machine's time, unless that is plainly not
    // so.
    constexpr double oldest = 1.0;
    constexpr double rounding = 0.001;
    const double at = stamp - wallSeconds() + net::steadySeconds();
    return at < arrived + rounding && at > arrived - oldest ? std::optional(at) : std::nullopt;
}

} // namespace twinlane::bridge
