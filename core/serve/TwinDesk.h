#pragma once

#include "core/serve/Clients.h"
#include "core/serve/HybridTwin.h"
#include "core/serve/Server.h"

namespace twinlane::serve {

/// Joins a HybridTwin to the run and to the protocol.
class TwinDesk
{
public:
    /// Refers to both.
    TwinDesk(LiveRun &run, Clients &clients, AgentId robot, double watchdog);
    /// Stops the real robot.
    ~TwinDesk() { carryOut(Bar()); } // NOLINT(bugprone-exception-escape): only if memory runs out.
    TwinDesk(const TwinDesk &) = delete;
    TwinDesk(TwinDesk &&) = delete;
    TwinDesk &operator=(const TwinDesk &) = delete;
    TwinDesk &operator=(TwinDesk &&) = delete;

    [[nodiscard]] AgentId robot() const { return m_robot; }
    [[nodiscard]] HybridTwin &twin() { return m_twin; }

    /// Reads a bridge's hello. Throws Refusal if it does not go with the others.
    void introduce(Client &bridge, const Request &hello) const;
    void afterStep();
    void carryOut(const Order &order);
    void command(Twist wish, const Client &client, const Request &request);
    void forget(const Client &client);
    /// Returns false for a type that is not a twin's.
    bool handle(Client &client, const std::string &type, const Request &request);

private:
    [[nodiscard]] Json describeStatus() const;
    void hear(const Client &bridge, const std::string &type, const Request &request);

    LiveRun &m_run;
    Clients &m_clients;
    AgentId m_robot;
    HybridTwin m_twin;
    const Client *m_scriptOwner = nullptr; ///< Null for the server's own user.
    bool m_isBarred = false;
    std::size_t m_collisionsSeen = 0;
};

/// When the request says that it was sent, on the server's clock. Nothing if either is unknown.
[[nodiscard]] std::optional<double> sentAt(const Request &request, const Client &client);
[[nodiscard]] Twist twistOf(const Request &request);

} // namespace twinlane::serve
