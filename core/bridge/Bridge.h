#pragma once

#include "core/bridge/Bus.h"
#include "core/bridge/Topics.h"

#include <functional>
#include <map>

namespace twinlane::bridge {

enum class Side : std::uint8_t { Simulation, Robot };

struct BridgeOptions {
    Side side = Side::Simulation;
    std::string host = "127.0.0.1";
    std::uint16_t port = 7411;
    std::string token;
    /// By robot, as namespaceFrom() gives them. The empty name stands for the twin's robot, or the only one.
    std::map<std::string, std::string> namespaces;
    std::vector<Relay> relays;
    /// With one, the simulation's side owns the clock. Simulated seconds per real one; zero is unlimited.
    std::optional<double> pace;
    /// Hears what a person should know, line by line.
    std::function<void(const std::string &)> note = [](const std::string &) {};
};

/// Joins a bus to a server until the run ends or `quit` rings. Throws Refusal if the server refuses or is
/// lost. However it ends, a robot that it has driven is sent a stop.
void runBridge(Bus &bus, const BridgeOptions &options, const net::Doorbell &quit);

} // namespace twinlane::bridge
