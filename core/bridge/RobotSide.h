#pragma once

#include "core/bridge/Link.h"
#include "core/bridge/Node.h"
#include "core/net/ClockOffset.h"

namespace twinlane::bridge {

/// Passes the server's commands to a real robot, and its odometry back. It publishes nothing, not even a
/// probe, before the first command, which the server sends only once the link is armed.
class RobotSide
{
public:
    RobotSide(Node &node, Link &link, const std::string &space);

    void hear(const Json &message);
    void hear(const Delivery &delivery);
    /// Sends a stop, unless nothing has been commanded since the last such.
    void halt();

private:
    void drive(const Json &message);
    void report(const Odometry &odom, double arrived);
    [[nodiscard]] std::optional<double> toOurs(double stamp, double arrived) const;

    Node &m_node;
    Link &m_link;
    RobotTopics m_topics;
    net::ClockOffset m_robotClock;
    std::optional<double> m_firstDrive;
    bool m_owesStop = false;
};

} // namespace twinlane::bridge
