#pragma once

#include "core/history/History.h"
#include "core/net/Socket.h"
#include "core/serve/TwinStatus.h"

#include <functional>
#include <mutex>
#include <stop_token>

namespace twinlane::serve {

inline constexpr int protocolVersion = 1;
inline constexpr std::uint16_t usualPort = 7411;

struct ServerOptions {
    std::string address = "127.0.0.1";
    std::uint16_t port = usualPort;
    std::string token;
    std::optional<Time> sampleTime; ///< Otherwise the run's step.
    std::optional<Time> stopTime;
    double pace = 0.0;      ///< Zero is unlimited. A twin keeps real time.
    double patience = 60.0; ///< Seconds for which the owner of the clock may be silent.
    std::string twin;       ///< The robot that has a real counterpart. Without one, a client owns the clock.
    double watchdog = 0.5;  ///< Seconds.
};

struct ServerStatus {
    Time time{};
    std::vector<std::string> clients;
    std::optional<Pose> viewpoint;
    std::optional<Problem> lastError; ///< Why a client was last dropped.
    std::optional<TwinStatus> twin;
};

/// All are called on the thread that serves.
struct Onlookers {
    std::function<void(History &)> onChunk; ///< It may make the history forget.
    std::function<void(History)> onPreview; ///< Many times a second, while time passes.
    std::function<void(const ServerStatus &)> onStatus;
};

/// What the user at the server's own controls asks of a twin.
struct Arm {
};
struct Stop {
};
/// While the user cannot reach the Stop button, nobody may arm the link.
struct Bar {
    bool isOn = true;
};
using Order = std::variant<Arm, Stop, Script, Bar>;

/// Serves one run, as docs/protocol.md describes it.
class Server
{
public:
    /// Listens at once. The inputs' `until` does not count. Throws Refusal.
    Server(RunInputs inputs, ServerOptions options);

    [[nodiscard]] const RunInputs &inputs() const { return m_inputs; }
    [[nodiscard]] std::uint16_t port() const { return m_listener.port(); }

    /// Until the run ends, or is asked to. A real robot gets a stop before it returns or throws.
    History run(const std::stop_token &end, const Onlookers &onlookers = {}, const Store *store = nullptr);
    /// From any thread.
    void post(Order order);

private:
    RunInputs m_inputs;
    ServerOptions m_options;
    net::Listener m_listener;
    net::Doorbell m_doorbell;
    std::mutex m_mutex;
    std::vector<Order> m_orders;
};

} // namespace twinlane::serve
