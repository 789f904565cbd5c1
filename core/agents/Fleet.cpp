#include "core/agents/Fleet.h"

#include "core/agents/Assembly.h"
#include "core/agents/city/Wayfinding.h"

namespace twinlane::agents {

namespace {

constexpr std::size_t mostAgents = 20'000;

bool hasRole(const AgentSpec &spec, Role role)
{
    return std::ranges::any_of(spec.parts,
                               [role](const AgentSpec::Part &part) { return part.kind->role == role; });
}

} // namespace

AgentId egoOf(const Scenario &scenario)
{
    const AgentId named = scenario.findEntity("Ego");
    return named || scenario.entities.empty() ? named : AgentId(0);
}

Fleet::Fleet(std::shared_ptr<const Profiles> profiles, const Scenario &scenario, World &world, Time step,
             bool keepsSignals)
    : m_profiles(std::move(profiles)),
      m_scenario(&scenario),
      m_step(step),
      m_keepsSignals(keepsSignals),
      m_members(world.agents.size()),
      m_scene(*world.network,
              m_profiles->experiment ? m_profiles->experiment->drawEnvironment(world.seed) : Environment())
{
    for (const Casting &casting : m_profiles->castings) {
        const Entity &entity = scenario[casting.entity];
        const std::uint64_t seed = Random(world.seed, streamOf(entity.name)).next();
        enlist(world, casting.entity.index(),
               std::make_shared<AgentSpec>(
                   assemble(*m_profiles, casting.profile, seed,
                            casting.keepsBody ? std::optional(entity.body) : std::nullopt)),
               seed);
    }
}

void Fleet::enlist(World &world, std::size_t index, const std::shared_ptr<const AgentSpec> &spec,
                   std::uint64_t seed)
{
    Agent &agent = world.agents[index];
    agent.body = spec->vehicle.body;
    agent.hasProfile = true;
    m_members.resize(world.agents.size());
    Controls &controls =
        m_members[index].emplace(Member{Pilot(spec, seed), Random(seed, streamOf("route"))}).pilot.controls();
    controls.mayLeaveMap = (agent.guest || m_profiles->experiment) && agent.body.kind != AgentKind::Robot;
    controls.wantsRationales = m_keepsSignals;
    m_log.cast.push_back({world.idOf(index), agent.body, spec, spec->profile, seed});
}

std::size_t Fleet::addGuest(World &world, AgentId id, const Arrival &arrival)
{
    std::size_t index = m_scenario->entities.size();
    while (index < world.agents.size() && world.agents[index].present)
        ++index;
    world.agents.resize(std::max(world.agents.size(), index + 1));
    world.agents[index] = {.speed = arrival.speed, .guest = id};
    enlist(world, index, arrival.spec, arrival.seed);
    world.agents[index].placeAt(*world.network, {pointOf(*world.network, arrival.track).pose, arrival.track});
    return index;
}

void Fleet::admit(World &world, const Arrival &arrival)
{
    if (world.agents.size() < mostAgents || std::ranges::count(world.agents, false, &Agent::present) > 0)
        addGuest(world, AgentId(firstSpawned.index() + m_spawned++), arrival);
    else
        m_problems.warning(Message("spawn.too-many", "spawning stops at the limit of %1 agents at a time"),
                           (*m_scenario)[Scenario::storyboard].origin.where(), {std::to_string(mostAgents)});
}

void Fleet::dismiss(World &world, std::size_t index)
{
    Agent &agent = world.agents[index];
    agent = {.body = agent.body,
             .odometer = agent.odometer,
             .isDeleted = true,
             .hasProfile = true,
             .guest = agent.guest};
    if (agent.guest)
        m_members[index].reset();
}

void Fleet::scatter(World &world, const StartScatter &start) const
{
    Agent &agent = world[start.entity];
    Random random(world.seed, ~streamOf((*m_scenario)[start.entity].name));
    if (agent.track && (start.s || start.offset || start.locatesRear)) {
        LaneTrack track = *agent.track;
        const double yaw = agent.pose.heading - pointOf(*world.network, track).pose.heading;
        const double along = start.s ? (start.s->draw(random) - start.s->mean) * track.sign() : 0.0;
        track.left += start.offset ? (start.offset->draw(random) - start.offset->mean) * track.sign() : 0.0;
        std::vector<LaneId> route = agent.route;
        travel(*world.network, track, along - (start.locatesRear ? agent.body.box.bounds().min.x : 0.0),
               Along::ReferenceLine, route);
        agent.placeAt(*world.network, {pointOf(*world.network, track, yaw).pose, track});
    }
    if (start.speed)
        agent.speed = start.speed->draw(random);
    else if (start.lacksSpeed && m_spawning)
        agent.speed = m_spawning->drawSpeed(world, agent, random);
    if (start.acceleration)
        agent.acceleration = start.acceleration->draw(random);
}

void Fleet::start(World &world)
{
    if (!m_profiles->experiment)
        return;
    m_spawning.emplace(*m_profiles, world, egoOf(*m_scenario), m_problems);
    for (const StartScatter &start : m_profiles->experiment->starts)
        scatter(world, start);
    m_spawning->fill(world, [&](const Arrival &arrival) { admit(world, arrival); });
}

void Fleet::spawn(World &world, Time now)
{
    if (m_spawning)
        m_spawning->feed(world, now, [&](const Arrival &arrival) { admit(world, arrival); });
}

std::vector<Fleet::FixtureHit> Fleet::findFixtureHits(const World &world)
{
    std::vector<FixtureHit> hits;
    for (std::size_t i = 0; i < m_members.size(); ++i) {
        const Agent &agent = world.agents[i];
        std::optional<Member> &member = m_members[i];
        if (!member || !agent.present)
            continue;
        if (const std::optional<Bump> bump = std::exchange(member->pilot.controls().bump, {}))
            hits.push_back({world.idOf(i), bump->object, agent.pose.position, bump->speed});
        else if (const Target *piece =
                     agent.speed != 0.0 && agent.body.kind != AgentKind::Robot
                         ? m_crashes.findFixtureHit(*m_scene.fixtures(), agent, world.idOf(i))
                         : nullptr)
            hits.push_back({world.idOf(i), piece->id, agent.pose.position, std::abs(agent.speed)});
    }
    return hits;
}

void Fleet::look(const World &world, const Traffic *traffic, Time now)
{
    std::vector<Scene::Lookout> lookouts;
    for (std::size_t i = 0; traffic && i < m_members.size(); ++i) {
        const Agent &agent = world.agents[i];
        if (const std::optional<Member> &member = m_members[i]; member && agent.present) {
            double range = std::max(agent.speed * (agent.speed / 4 + 5), 80.0);
            for (const AgentSpec::Sensor &sensor : member->pilot.spec().sensors)
                range = std::max(range, sensor.sector.range + agent.body.box.length);
            if (const std::shared_ptr<const Scan> &scan = member->pilot.controls().readouts.scan)
                range = std::max(range, scan->maxRange);
            lookouts.push_back({agent.pose.position.xy(), range});
        }
    }
    m_scene.take(world, traffic, now, lookouts);
    for (const auto &[id, impact] : m_crashes.takeImpacts(m_scene)) {
        for (std::size_t i = 0; i < m_members.size(); ++i) {
            if (std::optional<Member> &member = m_members[i];
                member && world.idOf(i) == id && world.agents[i].body.kind != AgentKind::Robot)
                member->pilot.controls().impact = impact;
        }
    }
}

void Fleet::sense(World &world, const Traffic *traffic, Time now, const std::vector<Command> &script,
                  Profiler *profiler)
{
    bool hasLooked = false;
    for (std::size_t i = 0; i < m_members.size(); ++i) {
        Agent &agent = world.agents[i];
        std::optional<Member> &member = m_members[i];
        if (!member || !agent.present)
            continue;
        Pilot &pilot = member->pilot;
        pilot.listen(agent, script[i]);
        if (!pilot.isDue(now, m_step))
            continue;
        if (!std::exchange(hasLooked, true)) {
            look(world, traffic, now);
            charge(profiler, Stage::Perception);
        }
        if (std::exchange(pilot.controls().givesUpTurn, false))
            rerouteByOwnLane(agent, world.network->lanes());
        if (pilot.controls().mayLeaveMap)
            extendAtRandom(agent, world.network->lanes(), member->whim);
        if ((script[i].pose || script[i].left) && !hasRole(pilot.spec(), Role::Follower)) {
            const Entity &entity = m_scenario->entities[i];
            m_problems.warning(Message("profile.no-follower",
                                       "'%1' ignores lane changes and trajectories, since its "
                                       "vehicle has no trajectory follower"),
                               entity.origin.where(), {entity.name});
        }
        pilot.run(Pilot::Phase::Sensing, m_scene, agent, world.idOf(i), script[i], now, m_step, world.changes,
                  profiler);
        if (const std::shared_ptr<const Scan> &scan = pilot.controls().readouts.scan;
            scan && scan->time == now)
            m_log.scans.push_back({world.idOf(i), *scan});
    }
}

bool Fleet::steer(std::size_t index, std::optional<Twist> twist)
{
    std::optional<Member> &member = m_members[index];
    if (!member || member->pilot.spec().vehicle.body.kind != AgentKind::Robot)
        return false;
    member->pilot.controls().remote = twist;
    return true;
}

void Fleet::drive(World &world, Time now, std::vector<Command> &commands, Profiler *profiler)
{
    for (std::size_t i = 0; i < m_members.size(); ++i) {
        const Agent &agent = world.agents[i];
        std::optional<Member> &member = m_members[i];
        if (!member || !agent.present)
            continue;
        Pilot &pilot = member->pilot;
        if (pilot.isDue(now, m_step)) {
            pilot.run(Pilot::Phase::Acting, m_scene, agent, world.idOf(i), commands[i], now, m_step,
                      world.changes, profiler);
            m_log.cycles.push_back(pilot.cycle(world.idOf(i), now, m_keepsSignals));
        }
        commands[i] = pilot.command(agent, commands[i], toSeconds(m_step));
    }
}

void Fleet::sync(World &world, Traffic *traffic, Time now)
{
    for (std::size_t i = 0; i < m_members.size(); ++i) {
        const Agent &agent = world.agents[i];
        const std::optional<Member> &member = m_members[i];
        // Whoever is on a trajectory, or on foot, may well mean to be off the road.
        if (!member || !agent.present || agent.track || agent.path || !isVehicle(agent.body.kind)
            || !member->pilot.controls().mayLeaveMap)
            continue;
        expel(world, traffic, i);
    }
    if (!traffic)
        return;
    if (now == timeOf(traffic->state().now)) {
        handBack(world, *traffic);
        for (const Focus &focus : traffic->model()->settings->foci) {
            if (m_profiles->agents.contains(focus.profile) && world[focus.entity].present)
                takeOver(world, *traffic, now, focus);
        }
    }
    grantLocks(world, *traffic);
}

void Fleet::expel(World &world, Traffic *traffic, std::size_t index)
{
    m_members.resize(world.agents.size());
    if (const std::optional<Member> &member = m_members[index]; member && member->archetype && traffic)
        traffic->writeOff();
    dismiss(world, index);
}

const Controls *Fleet::controlsOf(std::size_t index) const
{
    if (index >= m_members.size())
        return nullptr;
    const std::optional<Member> &member = m_members[index];
    return member ? &member->pilot.controls() : nullptr;
}

const AgentSpec *Fleet::specOf(std::size_t index) const
{
    if (index >= m_members.size())
        return nullptr;
    const std::optional<Member> &member = m_members[index];
    return member ? &member->pilot.spec() : nullptr;
}

std::uint8_t Fleet::archetypeOf(std::size_t index) const
{
    const std::optional<Member> &member = m_members[index];
    return member ? member->archetype.value_or(0) : 0;
}

AgentLog Fleet::takeLog()
{
    m_log.fixtures = m_scene.fixtures();
    return std::exchange(m_log, {});
}

} // namespace twinlane::agents
