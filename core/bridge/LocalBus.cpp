#include "core/bridge/LocalBus.h"

namespace twinlane::bridge {

struct LocalBus::Hub {
    struct Subscription {
        LocalBus *node = nullptr;
        std::string topic;
        Kind kind = Kind::Twist;
    };

    std::string address;
    std::mutex mutex;
    std::vector<Subscription> subscriptions;
};

LocalBus::LocalBus(std::string address) : m_hub(std::make_shared<Hub>())
{
    m_hub->address = std::move(address);
}

LocalBus::LocalBus(const LocalBus *peer) : m_hub(peer->m_hub) {}

LocalBus::~LocalBus()
{
    const std::scoped_lock lock(m_hub->mutex);
    std::erase_if(m_hub->subscriptions, [this](const Hub::Subscription &each) { return each.node == this; });
}

std::string LocalBus::address() const
{
    return m_hub->address;
}

void LocalBus::subscribe(const std::string &topic, Kind kind)
{
    const std::scoped_lock lock(m_hub->mutex);
    m_hub->subscriptions.push_back({this, topic, kind});
}

void LocalBus::publish(const std::string &topic, const Sample &sample)
{
    const std::scoped_lock lock(m_hub->mutex);
    for (const Hub::Subscription &each : m_hub->subscriptions)
        if (each.topic == topic && each.kind == kindOf(sample))
            each.node->deliver(topic, sample);
}

} // namespace twinlane::bridge
