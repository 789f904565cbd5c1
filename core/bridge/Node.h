#pragma once

#include "core/base/Problem.h"
#include "core/bridge/Bus.h"

#include <map>

namespace twinlane::bridge {

/// A bridge's topics. Its parts may ask for the same one, which the bus then hears of only once.
class Node
{
public:
    explicit Node(Bus &bus) : m_bus(bus) {}

    /// Both throw Refusal if the topic already has another kind.
    void advertise(const std::string &topic, Kind kind)
    {
        if (!std::exchange(useOf(topic, kind).isAdvertised, true))
            m_bus.advertise(topic, kind);
    }
    void subscribe(const std::string &topic, Kind kind)
    {
        if (!std::exchange(useOf(topic, kind).isSubscribed, true))
            m_bus.subscribe(topic, kind);
    }
    void publish(const std::string &topic, const Sample &sample) { m_bus.publish(topic, sample); }

private:
    struct Use {
        Kind kind = Kind::Twist;
        bool isAdvertised = false;
        bool isSubscribed = false;
    };

    Use &useOf(const std::string &topic, Kind kind)
    {
        Use &use = m_uses.try_emplace(topic, Use{kind}).first->second;
        if (use.kind != kind)
            throw Refusal(Message("bridge.kind", "this topic already carries %1"), {topic},
                          {std::string(kindNames.at(static_cast<std::size_t>(use.kind)))});
        return use;
    }

    Bus &m_bus;
    std::map<std::string, Use> m_uses;
};

} // namespace twinlane::bridge
