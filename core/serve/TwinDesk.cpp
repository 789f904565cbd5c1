#include "core/serve/TwinDesk.h"

#include "core/agents/robot/RobotParts.h"
#include "core/base/Overloaded.h"

namespace twinlane::serve {

namespace {

constexpr std::array checkNames{"simulation", "lidar", "bridge", "robot", "source"};
constexpr std::array causeNames{"user",        "source-silent", "link-silent",
                                "script-done", "twin-stuck",    "twin-behind"};
constexpr std::array hopNames{"source", "twinlane", "link", "reaction", "report"};

HybridTwin::Rules rulesOf(const AgentSpec &spec, double watchdog)
{
    return {agents::stopZoneOf(spec), agents::findPart(spec, "EmergencyStop") != nullptr,
            agents::chassisOf(spec).value_or(Chassis()).maxSpeed, watchdog};
}

Script scriptOf(const Request &request)
{
    Script script{.rounds = static_cast<int>(request.numberOr(1, "repeat", 1, 1e6))};
    for (const Request &leg : request.objects("legs"))
        script.legs.push_back({leg.number("duration", 0.001, 1e6), twistOf(leg)});
    return script;
}

} // namespace

TwinDesk::TwinDesk(LiveRun &run, Clients &clients, AgentId robot, double watchdog)
    : m_run(run),
      m_clients(clients),
      m_robot(robot),
      m_twin(rulesOf(*run.simulation().fleet()->specOf(robot.index()), watchdog),
             {[this](std::uint64_t sequence, Twist twist) {
                  const double now = net::steadySeconds(); // Sending may hand this core to the bridge.
                  if (Client *bridge = m_clients.find(&Client::isRobotSide))
                      bridge->send({{"type", "drive"},
                                    {"agent", m_run.nameOf(m_robot)},
                                    {"sequence", sequence},
                                    {"linear", twist.linear},
                                    {"angular", twist.angular}});
                  return now;
              },
              [this](const ExternalInput::What &what) { m_run.give(m_robot, what); }})
{
    afterStep();
}

void TwinDesk::introduce(Client &bridge, const Request &hello) const
{
    const std::string robot = m_run.nameOf(m_robot);
    const std::string space =
        hello.has("namespaces") ? hello.object("namespaces").textOr('/' + robot, robot.c_str()) : '/' + robot;
    bridge.topics = hello.textOr("", "bus") + ' ' + hello.textOr(space, "namespace");
    for (const Client &other : m_clients.all()) {
        if (!other.isWelcome() || other.role != Client::Role::Bridge)
            continue;
        if (other.isRobotSide && bridge.isRobotSide)
            refuse(Message("twin.taken", "another bridge serves the real robot already"));
        if (other.isRobotSide != bridge.isRobotSide && other.topics == bridge.topics && hello.has("bus"))
            refuse(Message("twin.same-topics",
                           "both sides use %1, so commands would pass by the emergency stop"),
                   {bridge.topics});
    }
}

void TwinDesk::afterStep()
{
    for (; m_collisionsSeen < m_run.collisions().size(); ++m_collisionsSeen) {
        if (const Collision &collision = m_run.collisions()[m_collisionsSeen];
            collision.first == m_robot || collision.second == m_robot)
            m_twin.stop(StopCause::TwinStuck, net::steadySeconds());
    }
    const Agent &agent = m_run.simulation().world()[m_robot];
    m_twin.watch(agent.pose, agent.speed,
                 m_run.simulation().fleet()->controlsOf(m_robot.index())->readouts.scan,
                 net::steadySeconds());
}

void TwinDesk::carryOut(const Order &order)
{
    const double now = net::steadySeconds();
    std::visit(Overloaded{[&](const Script &script) {
                              m_twin.setScript(script, now);
                              m_scriptOwner = nullptr;
                          },
                          [&](Arm) {
                              if (!m_isBarred)
                                  m_twin.arm(now);
                          },
                          [&](Stop) { m_twin.stop(StopCause::User, now); },
                          [&](Bar bar) {
                              m_isBarred = bar.isOn;
                              if (bar.isOn && m_twin.isArmed())
                                  m_twin.stop(StopCause::User, now);
                          }},
               order);
}

void TwinDesk::command(Twist wish, const Client &client, const Request &request)
{
    if (m_twin.hasScript())
        refuse(Message("twin.scripted", "a script is the command source"));
    m_twin.command(wish, sentAt(request, client), client.arrivedAt);
}

void TwinDesk::forget(const Client &client)
{
    const double now = net::steadySeconds();
    if (client.isRobotSide)
        m_twin.loseBridge(now);
    if (&client == m_scriptOwner) {
        m_twin.stop(StopCause::SourceSilent, now);
        carryOut(Script());
    }
}

bool TwinDesk::handle(Client &client, const std::string &type, const Request &request)
{
    if (type == "report" || type == "delivered") {
        hear(client, type, request);
        return true;
    }
    if (type == "stop") {
        carryOut(Stop());
    } else if (type == "script") {
        carryOut(scriptOf(request));
        m_scriptOwner = &client;
    } else if (type == "arm") {
        if (m_isBarred || (m_twin.hasScript() && !m_scriptOwner))
            refuse(Message("twin.barred", "a client cannot arm the link while the window has a dialog open, "
                                          "or its own script as the source"));
        if (const std::optional<Check> missing = m_twin.arm(client.heardAt))
            refuse(Message("twin.not-ready", "the link cannot be armed, since '%1' has not answered"),
                   {checkNames.at(static_cast<std::size_t>(*missing))});
    } else if (type != "status") {
        return false;
    }
    client.send(replyTo(request.json(), type == "status" ? describeStatus() : Json{{"type", "ack"}}));
    return true;
}

void TwinDesk::hear(const Client &bridge, const std::string &type, const Request &request)
{
    if (!bridge.isRobotSide)
        refuse(Message("protocol.role", "this client's role does not allow '%1'"), {type});
    const std::optional<double> when = sentAt(request, bridge);
    if (type == "report")
        m_twin.report({{{request.number("x"), request.number("y")}, request.number("yaw")},
                       request.number("linear"),
                       when},
                      bridge.heardAt);
    else if (when)
        m_twin.delivered(static_cast<std::uint64_t>(request.number("sequence", 0, 1e15)), *when);
}

Json TwinDesk::describeStatus() const
{
    const TwinStatus status = m_twin.status(net::steadySeconds());
    Json described{{"type", "status"},
                   {"state", status.isArmed     ? "armed"
                             : status.isReady() ? "ready"
                                                : "waiting"},
                   {"cause", status.cause ? causeNames.at(static_cast<std::size_t>(*status.cause)) : ""},
                   {"emergencyStop", status.isBlocked},
                   {"gap", status.gap},
                   {"realSpeed", status.realSpeed},
                   {"twinSpeed", status.twinSpeed}};
    for (std::size_t i = 0; i < checkCount; ++i)
        described["checklist"].push_back({{"name", checkNames.at(i)}, {"ok", i < status.checksPassed}});
    for (std::size_t i = 0; i < hops.size(); ++i) {
        const DelayFigures &figures = status.delays.at(i);
        described["delays"][hopNames.at(i)] = {{"count", figures.count},
                                               {"median", figures.median},
                                               {"p99", figures.p99},
                                               {"most", figures.most}};
    }
    return described;
}

std::optional<double> sentAt(const Request &request, const Client &client)
{
    return request.has("at") ? client.clock.toOurs(request.number("at", -1e12, 1e12)) : std::nullopt;
}

Twist twistOf(const Request &request)
{
    return {request.numberOr(0, "linear", -100, 100), request.numberOr(0, "angular", -100, 100)};
}

} // namespace twinlane::serve
