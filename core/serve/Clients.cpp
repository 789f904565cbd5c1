#include "core/serve/Clients.h"

#include "core/base/Text.h"

#include <poll.h>
#include <sys/socket.h>

#include <utility>

namespace twinlane::serve {

namespace {

constexpr std::size_t mostClients = 32;
constexpr std::size_t longestLine = std::size_t{1} << 20;
constexpr std::size_t mostUnread = std::size_t{16} << 20;
constexpr double helloWithin = 5.0;
/// Closing at once could wipe out the error before the client has read it.
constexpr double farewell = 1.0;

Problem problemOf(Message message, std::vector<std::string> arguments = {})
{
    return {Severity::Error, message, {}, std::move(arguments)};
}

bool hasWork(const Client &client)
{
    return !client.awaitsStep && client.socket.hasLine();
}

} // namespace

void Client::send(const Json &message)
{
    if (droppedAt)
        return;
    if (socket.unsent() <= mostUnread) {
        socket.send(lineOf(message));
        return;
    }
    socket.dropUnsent();
    drop(problemOf(Message("protocol.slow", "the client has left 16 MB unread")));
}

void Client::drop(const Problem &why)
{
    if (droppedAt)
        return;
    socket.send(lineOf(errorOf(why)));
    droppedAt = net::steadySeconds();
    whyDropped = why;
    awaitsStep = false;
}

Client *Clients::find(bool Client::*property)
{
    const auto found = std::ranges::find_if(
        m_clients, [property](const Client &client) { return client.isWelcome() && client.*property; });
    return found == m_clients.end() ? nullptr : &*found;
}

void Clients::serve(double seconds)
{
    wait(std::ranges::any_of(m_clients, hasWork) ? 0.0 : seconds);
    for (Client &client : m_clients) {
        handleLines(client);
        enforceLimits(client);
    }
    const double now = net::steadySeconds();
    m_clients.remove_if([&](Client &client) {
        const bool hasLeft =
            !client.socket.isOpen()
            && (client.awaitsStep ? now > client.heardAt + farewell : !client.socket.hasLine());
        if ((hasLeft || client.droppedAt) && client.role != Client::Role::Stranger) {
            m_handlers.onGone(client);
            client.role = Client::Role::Stranger;
        }
        if (client.droppedAt && client.socket.unsent() == 0)
            shutdown(client.socket.descriptor(), SHUT_WR);
        return hasLeft || (client.droppedAt && now > *client.droppedAt + farewell);
    });
}

void Clients::close()
{
    for (Client &client : m_clients) {
        client.droppedAt = net::steadySeconds();
        client.awaitsStep = false;
    }
    for (const double end = net::steadySeconds() + farewell;
         !m_clients.empty() && net::steadySeconds() < end;)
        serve(0.01);
}

void Clients::wait(double seconds)
{
    std::vector<pollfd> wishes{{m_listener.descriptor(), POLLIN, 0}, {m_doorbell.descriptor(), POLLIN, 0}};
    for (const Client &client : m_clients) {
        // One who sends faster than it is served is held back by TCP.
        const int events =
            (client.socket.hasLine() ? 0 : POLLIN) | (client.socket.unsent() > 0 ? POLLOUT : 0);
        wishes.push_back(
            {client.socket.isOpen() ? client.socket.descriptor() : -1, static_cast<short>(events), 0});
    }
    const timespec span{0, static_cast<long>(std::clamp(seconds, 0.0, 0.5) * 1e9)};
    // What is there at once has come at some time since the last look.
    const bool hasWaited = poll(wishes.data(), wishes.size(), 0) <= 0;
    const bool hasNews = !hasWaited || ppoll(wishes.data(), wishes.size(), &span, nullptr) > 0;
    const double lookedBefore = std::exchange(m_lookedAt, net::steadySeconds());
    if (!hasNews)
        return;
    auto wish = wishes.begin() + 2;
    for (Client &client : m_clients) {
        if (((wish++)->revents & ~POLLOUT) != 0) {
            client.socket.receive();
            client.arrivedAt = hasWaited ? m_lookedAt : lookedBefore;
        }
        client.socket.flush();
    }
    if (wishes[1].revents != 0)
        m_doorbell.silence();
    if (wishes[0].revents != 0)
        admit();
}

void Clients::admit()
{
    std::optional<net::LineSocket> socket = m_listener.accept();
    if (!socket)
        return;
    Client &client = m_clients.emplace_back(std::move(*socket));
    if (std::cmp_greater(std::ranges::count_if(m_clients, [](const Client &each) { return !each.droppedAt; }),
                         mostClients))
        client.drop(problemOf(Message("protocol.full", "the server has %1 clients already"),
                              {std::to_string(mostClients)}));
    if (m_clients.size() > 2 * mostClients)
        m_clients.pop_back();
}

/// A few at a time, so that a flood from one delays neither the others nor the simulation.
void Clients::handleLines(Client &client) const
{
    constexpr int atATime = 16;
    for (int i = 0; i < atATime && !client.awaitsStep; ++i) {
        const std::optional<std::string> line = client.socket.takeLine();
        if (!line)
            return;
        if (!client.droppedAt && !trimmed(*line).empty())
            handle(client, *line);
    }
}

void Clients::handle(Client &client, const std::string &line) const
{
    client.heardAt = net::steadySeconds();
    Json request;
    try {
        if (line.size() > longestLine)
            refuse(Message("protocol.too-large", "a line may have 1 MB, and nest 16 deep"));
        request = parseLine(line);
        m_handlers.onRequest(client, Request(request));
    } catch (const Refusal &refusal) {
        if (client.role == Client::Role::Stranger || refusal.problem().code() == "protocol.too-large")
            client.drop(refusal.problem());
        else
            client.send(replyTo(request, errorOf(refusal.problem())));
    }
}

void Clients::enforceLimits(Client &client) const
{
    if (client.socket.untaken() > longestLine && !client.socket.hasLine())
        client.drop(problemOf(Message("protocol.too-large", "a line may have 1 MB, and nest 16 deep")));
    const double patience = client.role == Client::Role::Stranger ? helloWithin
                            : client.ownsClock                    ? m_patience
                                                                  : infinity;
    if (!client.awaitsStep && !client.droppedAt && net::steadySeconds() > client.heardAt + patience)
        client.drop(problemOf(Message("protocol.silent", "the client has been silent for %1 s"),
                              {formatRounded(patience, 3)}));
}

Json replyTo(const Json &request, Json reply)
{
    if (request.contains("id"))
        reply["id"] = request.at("id");
    return reply;
}

} // namespace twinlane::serve
