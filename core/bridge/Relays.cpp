#include "core/bridge/Relays.h"

namespace twinlane::bridge {

Relays::Relays(Node &node, Link &link, const BridgeOptions &options, std::string address)
    : m_node(node),
      m_link(link),
      m_outgoing(options.relays),
      m_address(std::move(address)),
      m_takesTwists(options.side == Side::Simulation)
{
    for (const Relay &relay : m_outgoing)
        m_node.subscribe(relay.topic, relay.kind);
}

void Relays::hear(const Json &message)
{
    constexpr std::size_t mostTopics = 256;
    const std::string topic = message.at("topic");
    const std::optional<Kind> kind = kindNamed(message.at("kind").get<std::string>());
    const bool isTooMany = m_incoming.size() == mostTopics && !m_incoming.contains(topic);
    if (!kind || !isTopicName(topic) || isTooMany || (kind == Kind::Twist && !m_takesTwists))
        throw Refusal(Message("bridge.relay-refused", "this relayed topic cannot be published here"),
                      {topic});
    if (message.value("origin", "") == m_address + topic
        || std::ranges::find(m_outgoing, topic, &Relay::topic) != m_outgoing.end())
        throw Refusal(Message("bridge.relay-loop", "this relayed topic would go round in a circle"), {topic});
    const Sample sample = sampleFrom(*kind, message.at("message"));
    m_node.advertise(topic, *kind);
    m_incoming.insert(topic);
    m_node.publish(topic, sample);
}

void Relays::hear(const Delivery &delivery)
{
    for (const Relay &relay : m_outgoing)
        if (relay.topic == delivery.topic)
            m_link.offer({{"type", "relay"},
                          {"topic", relay.target},
                          {"kind", kindNames.at(static_cast<std::size_t>(relay.kind))},
                          {"origin", m_address + relay.topic},
                          {"message", toJson(delivery.sample)}});
}

} // namespace twinlane::bridge
