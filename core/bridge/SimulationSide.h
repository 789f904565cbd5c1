#pragma once

#include "core/bridge/Link.h"
#include "core/bridge/Node.h"

namespace twinlane::bridge {

/// Shows the simulated robots on a bus as their drivers would.
class SimulationSide
{
public:
    SimulationSide(Node &node, Link &link, const std::map<std::string, std::string> &namespaces,
                   std::optional<double> pace);

    void hear(const Json &message);
    void hear(const Delivery &delivery);
    [[nodiscard]] bool isFinished() const { return m_isFinished; }

private:
    void publishReadings(const RobotTopics &topics, const Json &readings);

    Node &m_node;
    Link &m_link;
    std::map<std::string, RobotTopics> m_robots;
    bool m_ownsClock = false;
    bool m_isFinished = false;
};

} // namespace twinlane::bridge
