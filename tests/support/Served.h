#pragma once

#include "core/serve/Server.h"

#include <nlohmann/json.hpp>

#include <atomic>
#include <thread>

namespace twinlane::test {

using Json = nlohmann::json;

/// A server on a thread of its own, at a free port of loopback.
class Served
{
public:
    explicit Served(const RunInputs &inputs, serve::ServerOptions options = {});

    [[nodiscard]] std::uint16_t port() const { return m_server.port(); }
    /// Ends the run, if it goes on.
    History finish();
    /// The code of why a client was last dropped.
    [[nodiscard]] std::string lastError() const { return m_lastError.load(); }

private:
    serve::Server m_server;
    History m_history;
    std::atomic<const char *> m_lastError = "";
    std::jthread m_thread;
};

/// A client that waits for its answers.
class Caller
{
public:
    /// With a hello of these fields, unless they are null.
    explicit Caller(std::uint16_t port, Json hello = Json::object());

    net::LineSocket socket;
    Json welcome;

    /// Null if the server has closed the connection, or is silent for long. Pings are answered, on a clock
    /// that is an hour ahead.
    Json next();
    Json ask(const Json &request);
    /// The code of the error that it gets, or else the type of the reply.
    std::string verdictOn(const Json &request);
    [[nodiscard]] static double clock() { return net::steadySeconds() + 3600; }
};

} // namespace twinlane::test
