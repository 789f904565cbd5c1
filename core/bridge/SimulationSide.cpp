#include "core/bridge/SimulationSide.h"

namespace twinlane::bridge {

namespace {

constexpr const char *clockTopic = "/clock";
/// The id of the requests without which the clock would stand still.
constexpr const char *clockRequest = "clock";

} // namespace

SimulationSide::SimulationSide(Node &node, Link &link, const std::map<std::string, std::string> &namespaces,
                               std::optional<double> pace)
    : m_node(node), m_link(link), m_ownsClock(pace.has_value())
{
    m_node.advertise(clockTopic, Kind::Clock);
    for (const auto &[robot, space] : namespaces) {
        const RobotTopics &topics = m_robots.emplace(robot, space).first->second;
        m_node.advertise(topics.odom, Kind::Odom);
        m_node.advertise(topics.scan, Kind::Scan);
        m_node.advertise(topics.fix, Kind::Fix);
        m_node.subscribe(topics.command, Kind::Twist);
    }
    m_link.send({{"type", "subscribe"}, {"agents", false}, {"sensors", true}, {"traffic", "none"}});
    if (pace) {
        m_link.send({{"type", "configure"}, {"id", clockRequest}, {"pace", *pace}});
        m_link.send({{"type", "step"}, {"id", clockRequest}});
    }
}

void SimulationSide::hear(const Json &message)
{
    if (message.at("type") == "error" && message.contains("id") && message.at("id") == clockRequest)
        m_link.failWith(message);
    if (message.at("type") != "state")
        return;
    m_node.publish(clockTopic, sampleFrom(Kind::Clock, message));
    if (const auto sensors = message.find("sensors"); sensors != message.end())
        for (const auto &[robot, topics] : m_robots)
            if (sensors->contains(robot))
                publishReadings(topics, sensors->at(robot));
    m_isFinished = message.value("finished", false);
    if (m_ownsClock && !m_isFinished)
        m_link.send({{"type", "step"}, {"id", clockRequest}});
}

void SimulationSide::hear(const Delivery &delivery)
{
    for (const auto &[robot, topics] : m_robots) {
        if (delivery.topic != topics.command)
            continue;
        Json command = toJson(delivery.sample);
        command.update({{"type", "command"}, {"agent", robot}, {"at", delivery.arrived}});
        m_link.send(command);
    }
}

void SimulationSide::publishReadings(const RobotTopics &topics, const Json &readings)
{
    if (readings.contains("odom")) {
        auto odom = std::get<Odometry>(sampleFrom(Kind::Odom, readings.at("odom")));
        odom.frame = topics.frame("odom");
        odom.childFrame = topics.frame("base_link");
        m_node.publish(topics.odom, odom);
    }
    if (readings.contains("scan")) {
        auto scan = std::get<LaserScan>(sampleFrom(Kind::Scan, readings.at("scan")));
        scan.frame = topics.frame("laser");
        m_node.publish(topics.scan, std::move(scan));
    }
    if (readings.contains("fix")) {
        auto fix = std::get<Fix>(sampleFrom(Kind::Fix, readings.at("fix")));
        fix.frame = topics.frame("gnss");
        m_node.publish(topics.fix, fix);
    }
}

} // namespace twinlane::bridge
