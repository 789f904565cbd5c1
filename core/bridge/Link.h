#pragma once

#include "core/base/Problem.h"
#include "core/bridge/Bridge.h"
#include "core/bridge/Wire.h"

namespace twinlane::bridge {

/// A bridge's connection to the server.
class Link
{
public:
    /// Throws Refusal.
    explicit Link(const BridgeOptions &options);

    /// Says hello with these further fields, and waits for the welcome. Nothing if `quit` rings first.
    /// Throws Refusal.
    [[nodiscard]] std::optional<Json> greet(Json hello, const net::Doorbell &quit);

    void send(const Json &message);
    /// For what is soon out of date: it is dropped while earlier lines are still waiting.
    void offer(const Json &message);
    /// Sends and receives what it can without waiting.
    void exchange();
    /// The next message that has been received. Throws Refusal if it is none.
    [[nodiscard]] std::optional<Json> take();

    [[nodiscard]] const net::LineSocket &socket() const { return m_socket; }
    [[nodiscard]] double silence() const { return net::steadySeconds() - m_lastHeard; }
    [[noreturn]] void fail(Message message, std::vector<std::string> arguments = {}) const;
    /// With the reason that the server's error gives.
    [[noreturn]] void failWith(const Json &error) const;

private:
    net::LineSocket m_socket;
    std::string m_place;
    std::string m_token;
    double m_lastHeard = net::steadySeconds();
};

} // namespace twinlane::bridge
