#include "core/bridge/Link.h"

namespace twinlane::bridge {

Link::Link(const BridgeOptions &options)
    : m_socket(net::LineSocket::connectTo(options.host, options.port)),
      m_place(options.host + ':' + std::to_string(options.port)),
      m_token(options.token)
{
}

std::optional<Json> Link::greet(Json hello, const net::Doorbell &quit)
{
    constexpr double patience = 10.0;
    hello["type"] = "hello";
    hello["protocol"] = 1;
    if (!m_token.empty())
        hello["token"] = m_token;
    send(hello);
    const double deadline = net::steadySeconds() + patience;
    while (waitFor(nullptr, &m_socket, quit, deadline - net::steadySeconds())) {
        exchange();
        while (std::optional<Json> reply = take()) {
            if (reply->at("type") == "welcome")
                return reply;
            if (reply->at("type") == "error")
                failWith(*reply);
        }
        if (!m_socket.isOpen() || net::steadySeconds() >= deadline)
            fail(Message("bridge.no-welcome", "no Twinlane server answers here"));
    }
    return std::nullopt;
}

void Link::send(const Json &message)
{
    m_socket.send(message.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void Link::offer(const Json &message)
{
    if (m_socket.unsent() == 0)
        send(message);
}

void Link::exchange()
{
    constexpr std::size_t longestLine = std::size_t{64} << 20;
    m_socket.flush();
    m_socket.receive();
    if (m_socket.untaken() > longestLine)
        fail(Message("bridge.too-large", "the server sent a line of over 64 MB"));
}

std::optional<Json> Link::take()
{
    const std::optional<std::string> line = m_socket.takeLine();
    if (!line)
        return std::nullopt;
    m_lastHeard = net::steadySeconds();
    Json message = Json::parse(*line, nullptr, false);
    if (!message.contains("type"))
        fail(Message("bridge.malformed", "this is not Twinlane's protocol: %1"), {*line});
    return message;
}

void Link::fail(Message message, std::vector<std::string> arguments) const
{
    throw Refusal(message, {m_place}, std::move(arguments));
}

void Link::failWith(const Json &error) const
{
    fail(Message("bridge.refused", "the server refuses: %1 (%2)"),
         {error.value("message", ""), error.value("code", "")});
}

} // namespace twinlane::bridge
