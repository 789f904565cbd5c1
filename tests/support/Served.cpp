#include "tests/support/Served.h"

namespace twinlane::test {

namespace {

serve::ServerOptions atFreePort(serve::ServerOptions options)
{
    options.port = 0;
    return options;
}

} // namespace

Served::Served(const RunInputs &inputs, serve::ServerOptions options)
    : m_server(inputs, atFreePort(std::move(options))), m_thread([this](const std::stop_token &end) {
          const auto note = [this](const serve::ServerStatus &status) {
              m_lastError = status.lastError ? status.lastError->message.code : "";
          };
          m_history = m_server.run(end, {.onStatus = note});
      })
{
}

History Served::finish()
{
    m_thread = {};
    return m_history;
}

Caller::Caller(std::uint16_t port, Json hello) : socket(net::LineSocket::connectTo("127.0.0.1", port))
{
    if (hello.is_null())
        return;
    hello.emplace("type", "hello");
    hello.emplace("protocol", 1);
    welcome = ask(hello);
}

Json Caller::next()
{
    for (const double end = clock() + 30; clock() < end;) {
        if (const std::optional<std::string> line = socket.takeLine()) {
            Json message = Json::parse(*line);
            if (message["type"] != "ping")
                return message;
            socket.send(Json{{"type", "pong"}, {"sent", message["sent"]}, {"at", clock()}}.dump());
        } else if (socket.isOpen()) {
            socket.wait(std::chrono::milliseconds(100));
            socket.flush();
            socket.receive();
        } else {
            break;
        }
    }
    return {};
}

Json Caller::ask(const Json &request)
{
    socket.send(request.dump());
    return next();
}

std::string Caller::verdictOn(const Json &request)
{
    const Json reply = ask(request);
    return reply.is_null() ? "nothing" : reply.value("code", reply.value("type", ""));
}

} // namespace twinlane::test
