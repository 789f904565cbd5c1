#pragma once

#include "core/net/ClockOffset.h"
#include "core/net/Socket.h"
#include "core/serve/StateWriter.h"

#include <list>

namespace twinlane::serve {

struct Client {
    enum class Role : std::uint8_t { Controller, Observer, Bridge, Stranger };

    explicit Client(net::LineSocket connection) : socket(std::move(connection)) {}

    net::LineSocket socket;
    double heardAt = net::steadySeconds();
    double arrivedAt = heardAt; ///< The earliest that its latest bytes may have come.
    Role role = Role::Stranger;
    std::string name;
    Subscription subscription;
    bool isSubscribed = false;
    bool ownsClock = false;
    bool hasGivenInputs = false;
    bool awaitsStep = false; ///< Its further lines wait meanwhile.
    std::optional<double> droppedAt;
    std::optional<Problem> whyDropped;

    // Of a bridge.
    bool isRobotSide = false;
    std::string topics; ///< The bus and namespace of the twin's robot.
    net::ClockOffset clock;

    [[nodiscard]] bool isWelcome() const { return role != Role::Stranger && !droppedAt; }
    /// Drops one who does not keep up.
    void send(const Json &message);
    /// It gets the error, and nothing after that.
    void drop(const Problem &why);
};

/// The connections of a server, and the limits on them. Nothing that a client does can block it.
class Clients
{
public:
    struct Handlers {
        /// Whatever Refusal it throws goes to the client.
        std::function<void(Client &, const Request &)> onRequest;
        std::function<void(Client &)> onGone;
    };

    /// `patience` is for the owner of the clock.
    Clients(const net::Listener &listener, const net::Doorbell &doorbell, double patience, Handlers handlers)
        : m_listener(listener), m_doorbell(doorbell), m_patience(patience), m_handlers(std::move(handlers))
    {
    }

    [[nodiscard]] std::list<Client> &all() { return m_clients; }
    /// Null if there is none.
    [[nodiscard]] Client *find(bool Client::*property);

    /// Waits up to this many seconds for anything to happen, and handles it.
    void serve(double seconds);
    /// Gives all a moment to take what is still to be sent.
    void close();

private:
    void wait(double seconds);
    void admit();
    void handleLines(Client &client) const;
    void handle(Client &client, const std::string &line) const;
    void enforceLimits(Client &client) const;

    const net::Listener &m_listener;
    const net::Doorbell &m_doorbell;
    double m_patience;
    Handlers m_handlers;
    std::list<Client> m_clients;
    double m_lookedAt = 0.0;
};

/// With the request's id, if it has one.
[[nodiscard]] Json replyTo(const Json &request, Json reply);

} // namespace twinlane::serve
