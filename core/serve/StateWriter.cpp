#include "core/serve/StateWriter.h"

#include "core/agents/robot/RobotParts.h"

namespace twinlane::serve {

namespace {

/// Member by member, since lists of pairs take several times as long.
Json describeAgent(std::string name, AgentKind kind, const Pose &pose, double speed)
{
    Json agent;
    agent["name"] = std::move(name);
    agent["kind"] = nameOf(kind);
    for (const auto &[key, value] : {std::pair("x", pose.position.x),
                                     {"y", pose.position.y},
                                     {"z", pose.position.z},
                                     {"yaw", signedAngle(pose.heading)},
                                     {"pitch", pose.pitch},
                                     {"roll", pose.roll},
                                     {"speed", speed}})
        agent[key] = value;
    return agent;
}

Json describeRanges(std::span<const float> ranges)
{
    Json::array_t list(ranges.size());
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        if (ranges[i] > 0.0F)
            list[i] = std::round(static_cast<double>(ranges[i]) * 1e5) / 1e5;
    }
    return list;
}

Json describeScan(const Scan &scan)
{
    Json described{{"time", toSeconds(scan.time)}, {"angleMin", scan.firstAngle},
                   {"angleStep", scan.angleStep},  {"rangeMin", scan.minRange},
                   {"rangeMax", scan.maxRange},    {"period", scan.period}};
    described["ranges"] = describeRanges(scan.level());
    for (std::size_t i = 0; scan.elevations.size() > 1 && i < scan.elevations.size(); ++i)
        described["layers"].push_back(
            {{"elevation", scan.elevations[i]}, {"ranges", describeRanges(scan.layer(i))}});
    return described;
}

Json describeOdometry(const OdometryReading &reading)
{
    return {{"time", toSeconds(reading.time)},
            {"x", reading.place.x},
            {"y", reading.place.y},
            {"yaw", reading.heading},
            {"linear", reading.twist.linear},
            {"angular", reading.twist.angular}};
}

} // namespace

Json StateWriter::entities() const
{
    Json all = Json::array();
    const Simulation &simulation = m_run.simulation();
    const std::vector<Entity> &entities = m_run.history().scenario().entities;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const Body &body = simulation.world().agents[i].body;
        all.push_back({{"name", entities[i].name},
                       {"kind", nameOf(body.kind)},
                       {"length", body.box.length},
                       {"width", body.box.width},
                       {"height", body.box.height}});
        const AgentSpec *spec = simulation.fleet() ? simulation.fleet()->specOf(i) : nullptr;
        if (const std::optional<Chassis> chassis = spec ? agents::chassisOf(*spec) : std::nullopt)
            all.back()["robot"] = {
                {"wheelRadius", chassis->wheelRadius},
                {"maxSpeed", chassis->maxSpeed},
                {"controlPeriod", toSeconds(agents::findPart(*spec, "CommandSource")->cycle)}};
    }
    return all;
}

Json StateWriter::state(Subscription &subscription) const
{
    using enum Subscription::Ambient;
    Json state;
    state["type"] = "state";
    state["time"] = toSeconds(m_run.now());
    state["finished"] = m_run.isFinished();
    if (subscription.wantsAgents)
        state["agents"] = agents(subscription.traffic == Poses);
    if (subscription.traffic == Schedules)
        subscription.schedules.write(m_run, state);
    if (subscription.wantsSensors) {
        Json &sensors = state["sensors"] = Json::object();
        const std::vector<Entity> &entities = m_run.history().scenario().entities;
        for (std::size_t i = 0; i < entities.size(); ++i) {
            if (Json own = sensorsOf(i, subscription.toldUntil); !own.is_null())
                sensors[entities[i].name] = std::move(own);
        }
    }
    subscription.toldUntil = m_run.now();
    Json &collisions = state["collisions"] = Json::array();
    for (; subscription.collisionsTold < m_run.collisions().size(); ++subscription.collisionsTold) {
        const Collision &collision = m_run.collisions()[subscription.collisionsTold];
        collisions.push_back({{"time", toSeconds(collision.time)},
                              {"first", m_run.nameOf(collision.first)},
                              {"second", m_run.nameOf(collision.second)},
                              {"speed", collision.relativeSpeed}});
    }
    return state;
}

Json StateWriter::agents(bool withAmbient) const
{
    Json all = Json::array();
    const History &history = m_run.history();
    const World &world = m_run.simulation().world();
    for (std::size_t i = 0; i < world.agents.size(); ++i) {
        if (const Agent &agent = world.agents[i]; agent.present)
            all.push_back(
                describeAgent(m_run.nameOf(world.idOf(i)), agent.body.kind, agent.pose, agent.speed));
    }
    for (const Trail *trail : withAmbient ? m_run.trails() : std::vector<const Trail *>()) {
        const Body body = history.inputs().traffic->archetypes[trail->archetype].body();
        const Posture posture = postureAt(history.network(), m_run.simulation().traffic()->state().streets(),
                                          *trail, body.box, m_run.now());
        all.push_back(describeAgent(history.nameOf({.id = trail->agent, .archetype = trail->archetype}),
                                    body.kind, posture.pose, posture.speed));
    }
    return all;
}

Json StateWriter::sensorsOf(std::size_t index, std::optional<Time> toldUntil) const
{
    const agents::Fleet *fleet = m_run.simulation().fleet();
    const agents::Controls *controls = fleet ? fleet->controlsOf(index) : nullptr;
    if (!controls)
        return {};
    const AgentSpec &spec = *fleet->specOf(index);
    const Readouts &readouts = controls->readouts;
    Json sensors = Json::object();
    if (readouts.odometry && readouts.odometry->time > toldUntil)
        sensors["odom"] = describeOdometry(*readouts.odometry);
    if (readouts.scan && readouts.scan->time > toldUntil)
        sensors["scan"] = describeScan(*readouts.scan);
    if (readouts.fix && readouts.fix->time > toldUntil)
        sensors["fix"] = describe(*readouts.fix);
    if (spec.vehicle.body.kind == AgentKind::Robot)
        sensors["emergencyStop"] =
            controls->inControl >= 0
            && spec.parts[static_cast<std::size_t>(controls->inControl)].library == "EmergencyStop";
    if (!spec.sensors.empty()) {
        std::set<std::string> detected;
        for (const Sighting &sighting : controls->sightings) {
            if (sighting.status == Sighting::Status::Detected)
                detected.insert(m_run.nameOf(sighting.object));
        }
        sensors["objects"] = detected;
    }
    return sensors;
}

/// A map without a georeference lies where the equator meets the prime meridian.
Json StateWriter::describe(const GnssFix &fix) const
{
    constexpr Vec2 metresPerDegree{111'319.49, 110'574.27};
    const Vec2 degrees =
        m_projection.toGeodetic(fix.place.xy())
            .value_or(Vec2{fix.place.x / metresPerDegree.x, fix.place.y / metresPerDegree.y});
    return {{"time", toSeconds(fix.time)},
            {"latitude", degrees.y},
            {"longitude", degrees.x},
            {"altitude", fix.place.z + m_projection.georeference().offset.z},
            {"x", fix.place.x},
            {"y", fix.place.y},
            {"deviation", fix.deviation}};
}

} // namespace twinlane::serve
