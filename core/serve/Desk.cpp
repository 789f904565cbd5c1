#include "core/serve/Desk.h"

#include "core/base/Text.h"

namespace twinlane::serve {

namespace {

using Role = Client::Role;

Json acknowledgement()
{
    return {{"type", "ack"}};
}

/// It takes as long wherever they differ.
bool isSameToken(std::string_view given, std::string_view token)
{
    unsigned difference = given.size() == token.size() ? 0 : 1;
    for (std::size_t i = 0; i < given.size(); ++i)
        difference |= static_cast<unsigned char>(given[i] ^ token[i % token.size()]);
    return difference == 0;
}

void checkPriorities(const Request &priorities)
{
    const double scene = priorities.numberOr(0, "scene");
    const auto require = [](bool holds, const char *earlier, const char *later) {
        if (!holds)
            refuse(Message("protocol.priorities",
                           "'%1' needs a lower number than '%2', which would otherwise lag a step behind"),
                   {earlier, later});
    };
    require(priorities.numberOr(-1, "vehicles") < scene, "vehicles", "scene");
    require(scene < priorities.numberOr(1, "sensors"), "scene", "sensors");
}

Pose poseOf(const Request &request)
{
    return {{request.number("x"), request.number("y"), request.numberOr(0, "z")},
            request.number("yaw"),
            request.numberOr(0, "pitch"),
            request.numberOr(0, "roll")};
}

} // namespace

void checkSampleTime(Time sampleTime, Time step)
{
    if (sampleTime < step || sampleTime % step != Time())
        refuse(Message("protocol.sample-time", "the sample time must be a multiple of the step, %1 s"),
               {formatNumber(toSeconds(step))});
}

Desk::Desk(LiveRun &run, const ServerOptions &options, const net::Listener &listener,
           const net::Doorbell &doorbell)
    : m_run(run),
      m_options(options),
      m_writer(run),
      m_clients(listener, doorbell, options.patience,
                {std::bind_front(&Desk::handle, this), std::bind_front(&Desk::forget, this)}),
      m_step(run.history().inputs().step),
      m_sampleTime(options.sampleTime.value_or(m_step))
{
    m_pacer.setPace(options.twin.empty() ? options.pace : 1.0);
    m_pacer.forgive(Time(), net::steadySeconds());
    if (!options.twin.empty()) {
        m_twin.emplace(run, m_clients, run.history().scenario().findEntity(options.twin), options.watchdog);
        m_target = m_sampleTime;
    }
}

void Desk::work()
{
    constexpr double moment = 0.05;
    m_clients.serve(m_target ? std::min(m_pacer.untilNext(m_step, net::steadySeconds()), moment) : moment);
    advance();
    ping();
}

void Desk::carryOut(const Order &order)
{
    if (m_twin)
        m_twin->carryOut(order);
}

ServerStatus Desk::status()
{
    ServerStatus status{.time = m_run.now(), .viewpoint = m_viewpoint, .lastError = m_lastError};
    for (const Client &client : m_clients.all()) {
        if (client.isWelcome())
            status.clients.push_back(client.name);
    }
    if (m_twin)
        status.twin = m_twin->twin().status(net::steadySeconds());
    return status;
}

void Desk::close()
{
    carryOut(Bar());
    m_run.end();
    tellStates();
    while (m_twin && m_twin->twin().repeatStop(net::steadySeconds()))
        m_clients.serve(0.01);
    m_clients.close();
}

void Desk::handle(Client &client, const Request &request)
{
    using Handler = Json (Desk::*)(Client &, const Request &);
    static const std::map<std::string_view, Handler> handlers{
        {"step", &Desk::step},           {"state", &Desk::state},         {"command", &Desk::input},
        {"pose", &Desk::input},          {"release", &Desk::input},       {"viewpoint", &Desk::input},
        {"configure", &Desk::configure}, {"subscribe", &Desk::subscribe}, {"end", &Desk::end},
        {"pong", &Desk::pong},           {"relay", &Desk::relay}};
    constexpr std::array<std::string_view, 4> ofObservers{"state", "subscribe", "status", "stop"};

    const std::string type = request.text("type");
    if ((client.role == Role::Stranger) != (type == "hello"))
        refuse(Message("protocol.hello", "the first request, and only that, must be 'hello'"));
    if (client.role == Role::Observer && std::ranges::count(ofObservers, type) == 0)
        refuse(Message("protocol.role", "this client's role does not allow '%1'"), {type});
    if (m_twin && m_twin->handle(client, type, request))
        return;
    const auto handler = handlers.find(type);
    if (handler == handlers.end() && type != "hello")
        refuse(Message("protocol.unknown-type", "this server knows no request '%1'"), {type});
    if (Json reply = type == "hello" ? greet(client, request) : (this->*handler->second)(client, request);
        !reply.is_null())
        client.send(replyTo(request.json(), std::move(reply)));
}

void Desk::forget(Client &client)
{
    if (client.whyDropped)
        m_lastError = client.whyDropped;
    if (m_twin)
        m_twin->forget(client);
    if (client.ownsClock && client.hasGivenInputs)
        m_run.end();
}

Json Desk::greet(Client &client, const Request &request)
{
    if (!m_options.token.empty() && !isSameToken(request.textOr("", "token"), m_options.token))
        refuse(Message("protocol.token", "the token is missing or wrong"));
    if (const double version = request.number("protocol", 1); version > protocolVersion)
        refuse(Message("protocol.version", "the client speaks version %1, and this Twinlane up to %2"),
               {formatNumber(version), std::to_string(protocolVersion)});
    const auto role = static_cast<Role>(
        request.has("role") ? request.choice("role", {"controller", "observer", "bridge"}) : 0);
    client.name = request.textOr(request.textOr("controller", "role"), "name");
    client.isRobotSide = role == Role::Bridge && request.choice("side", {"simulation", "robot"}) == 1;
    if (m_twin && role == Role::Bridge)
        m_twin->introduce(client, request);
    else if (client.isRobotSide)
        refuse(Message("twin.absent", "this server runs no twin of a real robot"));
    else if (!m_twin && role == Role::Controller)
        claimClock(client);
    client.role = role;
    client.subscription.collisionsTold = m_run.collisions().size();

    Json welcome{{"type", "welcome"},
                 {"protocol", protocolVersion},
                 {"clock", m_twin ? "server" : "client"},
                 {"time", toSeconds(m_run.now())},
                 {"step", toSeconds(m_step)},
                 {"sampleTime", toSeconds(m_sampleTime)},
                 {"stopTime", toSeconds(m_run.stopTime())},
                 {"pace", m_pacer.pace()},
                 {"agents", m_writer.entities()}};
    if (m_twin)
        welcome["twin"] = m_options.twin;
    return welcome;
}

void Desk::claimClock(Client &client)
{
    if (m_twin)
        refuse(Message("protocol.clock", "a live twin keeps real time by itself"));
    if (const Client *owner = m_clients.find(&Client::ownsClock); owner && owner != &client)
        refuse(Message("protocol.taken", "'%1' owns the clock already"), {owner->name});
    client.ownsClock = true;
}

Json Desk::step(Client &client, const Request &request)
{
    Wishes wishes;
    for (const Request &command : request.objects("commands"))
        read("command", command, wishes);
    for (const Request &pose : request.objects("poses"))
        read("pose", pose, wishes);
    if (request.has("viewpoint"))
        read("viewpoint", request.object("viewpoint"), wishes);
    claimClock(client);
    grant(wishes, client, request);
    client.awaitsStep = true;
    m_stepRequest = replyTo(request.json(), {});
    m_target = m_run.now() + m_sampleTime;
    m_pacer.forgive(m_run.now() == Time() ? Time() : m_sampleTime, client.heardAt);
    return {};
}

Json Desk::state(Client &client, const Request & /*request*/)
{
    client.subscription.toldUntil.reset();
    return m_writer.state(client.subscription);
}

Json Desk::input(Client &client, const Request &request)
{
    Wishes wishes;
    read(request.text("type"), request, wishes);
    grant(wishes, client, request);
    return acknowledgement();
}

void Desk::read(std::string_view type, const Request &request, Wishes &wishes) const
{
    if (type == "viewpoint") {
        wishes.viewpoint = poseOf(request);
        return;
    }
    const AgentId agent = m_run.history().scenario().findEntity(request.text("agent"));
    if (!agent)
        refuse(Message("protocol.unknown-agent", "there is no agent '%1'"), {request.text("agent")});
    if (type == "command")
        wishes.inputs.emplace_back(agent, twistOf(request));
    else if (m_twin && (type == "pose" || agent == m_twin->robot()))
        refuse(Message("protocol.twin", "a live twin does not allow '%1'"), {std::string(type)});
    else if (type == "pose")
        wishes.inputs.emplace_back(agent, GivenPose{poseOf(request), request.has("z"), m_sampleTime});
    else
        wishes.inputs.emplace_back(agent, Release());
}

void Desk::grant(const Wishes &wishes, Client &client, const Request &request)
{
    client.hasGivenInputs = true;
    for (const auto &[agent, what] : wishes.inputs) {
        if (m_twin && agent == m_twin->robot())
            m_twin->command(std::get<Twist>(what), client, request);
        else
            m_run.give(agent, what);
    }
    m_viewpoint = wishes.viewpoint ? wishes.viewpoint : m_viewpoint;
}

Json Desk::configure(Client &client, const Request &request)
{
    const double longest = toSeconds(m_run.history().inputs().until);
    const Time sampleTime = fromSeconds(request.numberOr(toSeconds(m_sampleTime), "sampleTime", 0, 3600));
    const Time stopTime = fromSeconds(
        request.numberOr(toSeconds(m_run.stopTime()), "stopTime", toSeconds(m_run.now() + m_step), longest));
    const double pace = request.numberOr(m_pacer.pace(), "pace", 0, 1e9);
    checkSampleTime(sampleTime, m_step);
    if (request.has("priorities"))
        checkPriorities(request.object("priorities"));
    claimClock(client);
    m_sampleTime = sampleTime;
    m_run.setStopTime(stopTime);
    m_pacer.setPace(pace);
    return acknowledgement();
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the table of handlers needs a member.
Json Desk::subscribe(Client &client, const Request &request)
{
    Subscription own = client.subscription;
    own.wantsAgents = request.flagOr(own.wantsAgents, "agents");
    own.wantsSensors = request.flagOr(own.wantsSensors, "sensors");
    if (request.has("traffic")) {
        own.traffic =
            static_cast<Subscription::Ambient>(request.choice("traffic", {"poses", "schedules", "none"}));
        own.schedules = {};
    }
    client.subscription = std::move(own);
    client.isSubscribed = true;
    return acknowledgement();
}

Json Desk::end(Client &client, const Request & /*request*/)
{
    if (!m_twin)
        claimClock(client);
    carryOut(Bar());
    m_run.end();
    client.isSubscribed = false;
    return m_writer.state(client.subscription);
}

Json Desk::pong(Client &client, const Request &request)
{
    constexpr std::size_t enoughTrips = 3;
    client.clock.add(request.number("sent", 0, client.heardAt), request.number("at", -1e12, 1e12),
                     client.heardAt);
    if (m_twin && client.isRobotSide && client.clock.trips() >= enoughTrips)
        m_twin->twin().hearBridge(request.number("sent", 0, client.heardAt));
    return {};
}

Json Desk::relay(Client &client, const Request &request)
{
    if (client.role != Role::Bridge)
        refuse(Message("protocol.role", "this client's role does not allow '%1'"), {"relay"});
    const bool mayReachRobot = request.text("kind") != "twist" && m_twin && m_twin->twin().isArmed();
    for (Client &other : m_clients.all()) {
        if (&other != &client && other.role == Role::Bridge && (mayReachRobot || !other.isRobotSide))
            other.send(request.json());
    }
    return {};
}

/// For a millisecond at most, so that commands never wait long.
void Desk::advance()
{
    const double began = net::steadySeconds();
    if (m_twin && m_pacer.forgive(fromSeconds(m_options.watchdog), began))
        m_twin->twin().stop(StopCause::TwinBehind, began);
    for (double now = began;
         m_target && !m_run.isFinished() && now < began + 1e-3 && m_pacer.untilNext(m_step, now) == 0.0;
         now = net::steadySeconds()) {
        m_pacer.take(m_step);
        m_run.step();
        if (m_twin)
            m_twin->afterStep();
        if (m_run.now() >= *m_target && !m_run.isFinished()) {
            m_target = m_twin ? std::optional(m_run.now() + m_sampleTime) : std::nullopt;
            tellStates();
        }
    }
}

void Desk::tellStates()
{
    for (Client &client : m_clients.all()) {
        if (std::exchange(client.awaitsStep, false)) {
            client.send(replyTo(m_stepRequest, m_writer.state(client.subscription)));
            client.heardAt = net::steadySeconds();
        } else if (client.isSubscribed && !client.ownsClock && client.isWelcome()) {
            client.send(m_writer.state(client.subscription));
        }
    }
}

void Desk::ping()
{
    constexpr double period = 0.2;
    if (net::steadySeconds() < m_pingedAt + period)
        return;
    m_pingedAt = net::steadySeconds();
    for (Client &client : m_clients.all()) {
        if (client.role == Role::Bridge)
            client.send({{"type", "ping"}, {"sent", net::steadySeconds()}});
    }
}

} // namespace twinlane::serve
