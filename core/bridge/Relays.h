#pragma once

#include "core/bridge/Link.h"
#include "core/bridge/Node.h"

#include <set>

namespace twinlane::bridge {

/// Sends the chosen topics to the other bridges, and publishes theirs.
class Relays
{
public:
    Relays(Node &node, Link &link, const BridgeOptions &options, std::string address);

    /// Throws Refusal or Json::exception if a relayed message cannot be published.
    void hear(const Json &message);
    void hear(const Delivery &delivery);

private:
    Node &m_node;
    Link &m_link;
    std::vector<Relay> m_outgoing;
    std::set<std::string> m_incoming;
    std::string m_address;
    bool m_takesTwists = false;
};

} // namespace twinlane::bridge
