#pragma once

#include "core/bridge/Samples.h"
#include "core/net/Socket.h"

#include <deque>
#include <mutex>

namespace twinlane::bridge {

struct Delivery {
    std::string topic;
    Sample sample;
    double arrived = 0.0; ///< By net::steadySeconds().
};

/// One node's access to topics. One thread uses it, but samples may arrive on any.
class Bus
{
public:
    Bus() = default;
    virtual ~Bus() = default;
    Bus(const Bus &) = delete;
    Bus(Bus &&) = delete;
    Bus &operator=(const Bus &) = delete;
    Bus &operator=(Bus &&) = delete;

    /// The same for all nodes that hear each other.
    [[nodiscard]] virtual std::string address() const = 0;
    /// Each of these two is called once for a topic, and may throw Refusal.
    virtual void advertise(const std::string &topic, Kind kind) = 0;
    virtual void subscribe(const std::string &topic, Kind kind) = 0;
    /// Expects the kind that the topic was advertised with.
    virtual void publish(const std::string &topic, const Sample &sample) = 0;

    /// Readable while there is something to take.
    [[nodiscard]] int descriptor() const { return m_doorbell.descriptor(); }
    [[nodiscard]] std::deque<Delivery> take();

protected:
    /// From any thread. If nobody takes them, the oldest are dropped.
    void deliver(const std::string &topic, Sample sample);

private:
    net::Doorbell m_doorbell;
    std::mutex m_mutex;
    std::deque<Delivery> m_inbox;
};

/// Waits for the bus or the socket, of which either may be null. False once `quit` has rung.
[[nodiscard]] bool waitFor(const Bus *bus, const net::LineSocket *socket, const net::Doorbell &quit,
                           double seconds);

/// Seconds on this machine's calendar clock, which ROS stamps with.
[[nodiscard]] double wallSeconds();

} // namespace twinlane::bridge
