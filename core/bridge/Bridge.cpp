#include "core/bridge/Bridge.h"

#include "core/bridge/Relays.h"
#include "core/bridge/RobotSide.h"
#include "core/bridge/SimulationSide.h"

namespace twinlane::bridge {

namespace {

using Namespaces = std::map<std::string, std::string>;

/// The server pings five times a second. After these many seconds without a word the robot is stopped, and
/// then the server is given up.
constexpr double haltAfter = 1.0;
constexpr double giveUpAfter = 10.0;

void checkFit(const BridgeOptions &options, const Json &welcome, const Link &link)
{
    const bool isTwin = welcome.contains("twin");
    if (options.side == Side::Robot && !isTwin)
        link.fail(Message("bridge.no-twin",
                          "the robot's side needs a live twin, and this server runs in lock-step"));
    if (options.pace && isTwin)
        link.fail(Message("bridge.pace", "a live twin keeps real time, so a bridge cannot set its pace"));
}

/// Of the robots that this side serves.
Namespaces namespacesOf(const BridgeOptions &options, const Json &welcome, const Link &link)
{
    Namespaces spaces;
    const std::string twin = welcome.value("twin", "");
    if (options.side == Side::Robot)
        spaces[twin] = "";
    else
        for (const Json &agent : welcome.at("agents"))
            if (agent.contains("robot"))
                spaces[agent.at("name")] = namespaceFor(agent.at("name").get<std::string>());

    for (const auto &[name, space] : options.namespaces) {
        const auto found =
            name.empty() && spaces.size() == 1 ? spaces.begin() : spaces.find(name.empty() ? twin : name);
        if (found == spaces.end() && name.empty())
            link.fail(Message("bridge.which-robot", "say whose namespace this is, as ROBOT=%1"), {space});
        if (found == spaces.end())
            link.fail(Message("bridge.unknown-robot", "this side has no robot '%1'"), {name});
        found->second = space;
    }
    std::set<std::string> taken;
    for (const auto &[name, space] : spaces)
        if (!taken.insert(space).second)
            link.fail(Message("bridge.same-namespace", "'%1' needs a namespace that no other robot has"),
                      {name});
    return spaces;
}

class Bridge
{
public:
    Bridge(Bus &bus, Link &link, const BridgeOptions &options, const Namespaces &spaces)
        : m_bus(bus),
          m_link(link),
          m_options(options),
          m_node(bus),
          m_relays(m_node, link, options, bus.address())
    {
        if (options.side == Side::Simulation) {
            m_simulation.emplace(m_node, link, spaces, options.pace);
            return;
        }
        const std::string &space = spaces.begin()->second;
        const std::string command = RobotTopics(space).command;
        if (std::ranges::find(options.relays, command, &Relay::topic) != options.relays.end())
            throw Refusal(Message("bridge.relay-loop", "this relayed topic would go round in a circle"),
                          {command});
        m_robot.emplace(m_node, link, space);
    }

    void run(const net::Doorbell &quit)
    {
        do {
            for (const Delivery &delivery : m_bus.take())
                hear(delivery);
            m_link.exchange();
            while (const std::optional<Json> message = m_link.take())
                hear(*message);
            if (m_simulation && m_simulation->isFinished())
                return;
            watchServer();
        } while (waitFor(&m_bus, &m_link.socket(), quit, haltAfter / 10));
    }

    void halt()
    {
        if (m_robot)
            m_robot->halt();
    }

private:
    void hear(const Delivery &delivery)
    {
        if (m_robot)
            m_robot->hear(delivery);
        else
            m_simulation->hear(delivery);
        m_relays.hear(delivery);
    }

    void hear(const Json &message)
    {
        const Json &type = message.at("type");
        if (type == "ping")
            m_link.send({{"type", "pong"}, {"sent", message.at("sent")}, {"at", net::steadySeconds()}});
        if (m_robot)
            m_robot->hear(message);
        else
            m_simulation->hear(message);
        if (type == "relay")
            publishRelayed(message);
        else if (type == "error")
            noteOnce("the server says: " + message.value("message", ""));
    }

    /// Another bridge's mistake must not end this one.
    void publishRelayed(const Json &message)
    {
        try {
            m_relays.hear(message);
        } catch (const Refusal &refusal) {
            noteOnce(refusal.what());
        } catch (const Json::exception &error) {
            noteOnce(std::string("a relayed message is malformed: ") + error.what());
        }
    }

    void watchServer()
    {
        if (m_link.silence() > haltAfter)
            halt();
        if (!m_link.socket().isOpen() || (m_robot && m_link.silence() > giveUpAfter))
            m_link.fail(Message("bridge.lost", "the server has gone"));
    }

    void noteOnce(const std::string &text)
    {
        constexpr std::size_t mostNotes = 100;
        if (m_noted.size() < mostNotes && m_noted.insert(text).second)
            m_options.note(text);
    }

    Bus &m_bus;
    Link &m_link;
    const BridgeOptions &m_options;
    Node m_node;
    Relays m_relays;
    std::optional<SimulationSide> m_simulation;
    std::optional<RobotSide> m_robot;
    std::set<std::string> m_noted;
};

/// A bridge's hello names its namespaces, which depend on the robots. So it first asks for those as an
/// observer.
std::optional<Namespaces> askForRobots(const BridgeOptions &options, const net::Doorbell &quit)
{
    Link link(options);
    const std::optional<Json> welcome = link.greet({{"role", "observer"}, {"name", "ROS bridge"}}, quit);
    if (!welcome)
        return std::nullopt;
    checkFit(options, *welcome, link);
    return namespacesOf(options, *welcome, link);
}

} // namespace

void runBridge(Bus &bus, const BridgeOptions &options, const net::Doorbell &quit)
{
    const std::optional<Namespaces> spaces = askForRobots(options, quit);
    if (!spaces)
        return;
    Json hello{{"role", "bridge"},
               {"name", "ROS bridge"},
               {"side", options.side == Side::Robot ? "robot" : "simulation"},
               {"bus", bus.address()},
               {"namespaces", *spaces}};
    if (spaces->size() == 1)
        hello["namespace"] = spaces->begin()->second;
    Link link(options);
    if (!link.greet(std::move(hello), quit))
        return;

    Bridge bridge(bus, link, options, *spaces);
    for (const auto &[robot, space] : *spaces)
        options.note(
            std::string(robot).append(" is under ").append(space).append("/ on ").append(bus.address()));
    try {
        bridge.run(quit);
    } catch (...) {
        bridge.halt();
        throw;
    }
    bridge.halt();
}

} // namespace twinlane::bridge
