#include "core/sim/Simulation.h"

#include "core/base/Crew.h"
#include "core/world/Towing.h"

#include <utility>

namespace twinlane {

namespace {

AgentStatus statusOf(const Agent &agent)
{
    if (!agent.present)
        return AgentStatus::Absent;
    if (std::abs(agent.speed) > 1e-3)
        return AgentStatus::Moving;
    return agent.body.kind == AgentKind::Object ? AgentStatus::Parked : AgentStatus::Waiting;
}

std::uint8_t looksOf(const Agent &agent, Time now)
{
    const auto isLit = [&](Lamp lamp) { return agent.lamps.at(static_cast<std::size_t>(lamp)).isLitAt(now); };
    return static_cast<std::uint8_t>((isLit(Lamp::Left) || isLit(Lamp::Hazard) ? looks::leftLamp : 0)
                                     | (isLit(Lamp::Right) || isLit(Lamp::Hazard) ? looks::rightLamp : 0)
                                     | (isLit(Lamp::Brake) ? looks::brakeLamp : 0)
                                     | (agent.visibility.toEye ? 0 : looks::hidden));
}

} // namespace

Simulation::Simulation(RunInputs inputs)
    : m_inputs(std::move(inputs)),
      m_world{.network = m_inputs.network.get(), .seed = m_inputs.seed},
      m_story(*m_inputs.scenario, m_inputs.step, m_inputs.keepsSignals),
      m_interestInTraffic(m_inputs.scenario->interestInTraffic())
{
    for (const Entity &entity : m_inputs.scenario->entities)
        m_world.agents.push_back({entity.body});
    if (m_inputs.profiles)
        m_fleet.emplace(m_inputs.profiles, *m_inputs.scenario, m_world, m_inputs.step, m_inputs.keepsSignals);
    m_story.initialise(m_world);
    if (m_fleet)
        m_fleet->start(m_world);
    if (m_inputs.traffic->isOn())
        m_traffic.emplace(makeModel(), m_world, m_inputs.seed);
}

std::shared_ptr<const TrafficModel> Simulation::makeModel()
{
    m_inputs.until = std::min(m_inputs.until, maxTrafficTime);
    return std::make_shared<TrafficModel>(
        makeTrafficModel(*m_inputs.network, m_inputs.streets->get(), m_inputs.traffic));
}

void Simulation::adopt(RunInputs inputs)
{
    m_inputs = std::move(inputs);
    if (m_traffic)
        m_traffic->adopt(makeModel());
}

void Simulation::pack(const Store &store)
{
    if (m_traffic)
        m_traffic->pack(store);
}

void Simulation::unpack()
{
    if (m_traffic)
        m_traffic->unpack();
}

Outcome Simulation::totals() const
{
    Outcome totals{.collisions = m_collisionCount,
                   .vehicleSeconds = toSeconds(m_vehicleTime),
                   .vehicleMetres = m_vehicleMetres,
                   .unsupported = m_story.unsupported()};
    for (const Agent &agent : m_world.agents)
        totals.vehicleMetres += isVehicle(agent.body.kind) && !agent.guest ? agent.odometer : 0.0;
    if (m_traffic) {
        totals.vehicleSeconds += m_traffic->vehicleSeconds();
        totals.vehicleMetres += m_traffic->vehicleMetres();
        totals.removed = m_traffic->removed();
    }
    return totals;
}

Outcome Simulation::outcome() const
{
    Outcome outcome = totals();
    outcome.reason = m_stopReason.value_or(StopReason::TimeLimit);
    outcome.problems = m_story.problems();
    if (isFinished())
        outcome.problems.add(m_story.omissions());
    if (m_fleet)
        outcome.problems.add(m_fleet->problems());
    outcome.problems.add(m_intervening.problems());
    if (m_traffic) {
        outcome.problems.add(m_traffic->model()->problems);
        outcome.problems.add(m_traffic->problems());
        if (m_inputs.until == maxTrafficTime)
            outcome.problems.warning(
                Message("traffic.time-limit", "a run with traffic lasts at most 100 hours"),
                m_inputs.traffic->roadFile);
    }
    return outcome;
}

void Simulation::run(std::size_t maxSteps, History &history, const Supervision &supervision)
{
    Crew crew(supervision.threads);
    m_samples.reserve(maxSteps * m_inputs.scenario->entities.size());
    for (std::size_t i = 0; i < maxSteps && !isFinished() && (i == 0 || !supervision.cancel.stop_requested());
         ++i) {
        beginStep(supervision.profiler, &crew);
        finishStep(supervision.profiler);
    }
    if (supervision.profiler)
        supervision.profiler->addSimulated(m_now - m_chunk.begin);
    closeChunk(history, supervision.store);
    charge(supervision.profiler, Stage::History);
}

/// At the last step only components run, since what they see and want belongs to that instant.
void Simulation::beginStep(Profiler *profiler, Crew *crew)
{
    if (m_fleet) {
        m_fleet->spawn(m_world, m_now);
        charge(profiler, Stage::Population);
    }
    m_intervening.carryOut(
        {m_inputs, m_world, m_traffic ? &*m_traffic : nullptr, m_fleet ? &*m_fleet : nullptr, m_now});
    record(observe(profiler, crew));
    charge(profiler, Stage::History);

    const bool goesOn = m_story.evaluate(m_world, m_now);
    if (m_now == Time())
        retakeFirstSamples();
    if (!goesOn)
        m_stopReason = StopReason::StopTrigger;
    else if (m_now + m_inputs.step > m_inputs.until)
        m_stopReason = StopReason::TimeLimit;

    m_commands.assign(m_world.agents.size(), {});
    if (!isFinished())
        m_story.advance(m_world, m_now, m_commands);
    charge(profiler, Stage::Story);
    if (m_fleet)
        m_fleet->sense(m_world, traffic(), m_now, m_commands, profiler);
}

void Simulation::give(AgentId entity, const ExternalInput::What &what)
{
    m_chunk.inputs.push_back({m_now, entity, what});
    m_remote.take(m_chunk.inputs.back(), m_world, m_fleet ? &*m_fleet : nullptr);
}

void Simulation::finishStep(Profiler *profiler)
{
    for (const auto &feed = m_inputs.feed; feed && m_fed < feed->size() && (*feed)[m_fed].time <= m_now;
         ++m_fed)
        give((*feed)[m_fed].agent, (*feed)[m_fed].what);
    if (m_fleet)
        m_fleet->drive(m_world, m_now, m_commands, profiler);
    m_intervening.command(m_world, m_commands, toSeconds(m_inputs.step));
    m_remote.command(m_world, m_commands, m_now, m_inputs.step);
    if (!isFinished())
        moveAgents();
    charge(profiler, Stage::Motion);
}

void Simulation::closeChunk(History &history, const Store *store)
{
    Chunk chunk = std::exchange(m_chunk, {m_now});
    chunk.samples = Stored(std::exchange(m_samples, {}));
    chunk.storyEvents = m_story.takeEvents();
    chunk.conditions = m_story.takeSamples();
    chunk.changes = std::exchange(m_world.changes, {});
    m_collisionCount += chunk.collisions.size();
    if (m_fleet)
        chunk.agents = m_fleet->takeLog();
    std::ranges::move(m_intervening.takeCast(), std::back_inserter(chunk.agents.cast));
    if (m_traffic) {
        TrafficLog log = m_traffic->takeLog(chunk.last);
        if (store)
            log.trails.keepIn(*store);
        chunk.trafficModel = m_traffic->model();
        chunk.trails = LazyTrails(std::move(log.trails));
        chunk.invalidations = std::move(log.invalidations);
    }
    if (store)
        store->keep(chunk.samples);
    chunk.totals = totals();
    history.append(std::move(chunk));
    if (isFinished())
        history.finish(outcome());
}

History Simulation::preview(History history) const
{
    Simulation copy = *this;
    copy.m_stopReason.reset(); // The real one has yet to end.
    copy.closeChunk(history);
    return history;
}

std::size_t Simulation::stepsPerChunk() const
{
    if (!m_traffic)
        return std::clamp<std::size_t>(4096 / (m_world.agents.size() + 1), 8, 512);
    // Each chunk repeats the schedules that span its end, so it should be much longer than they are.
    const auto steps = static_cast<std::size_t>(std::chrono::seconds(30) / m_inputs.step);
    return std::min(steps, 200'000 / (m_world.agents.size() + 1)) + 1;
}

AgentSample Simulation::sampleOf(std::size_t index) const
{
    const Agent &agent = m_world.agents[index];
    AgentSample sample{agent.pose,           agent.place,     agent.speed,     agent.acceleration,
                       m_world.idOf(index),  statusOf(agent), agent.indicator, 0,
                       looksOf(agent, m_now)};
    if (const agents::Controls *controls = m_fleet && agent.present ? m_fleet->controlsOf(index) : nullptr) {
        sample.status = controls->impact ? AgentStatus::Crashed : sample.status;
        sample.looks |= controls->dashboard.brakeLight ? looks::brakeLamp : 0;
        sample.archetype = m_fleet->archetypeOf(index);
    }
    return sample;
}

std::vector<bool> Simulation::observe(Profiler *profiler, Crew *crew)
{
    m_chunk.last = m_now;
    const std::size_t known = m_chunk.collisions.size();
    std::vector<bool> touches(m_world.agents.size());
    std::vector<AgentPair> touching = findCollisions(m_world);
    for (const AgentPair &pair : touching) {
        touches[pair.first.index()] = touches[pair.second.index()] = true;
        if (std::ranges::binary_search(m_touching, pair))
            continue;
        const Agent &a = m_world[pair.first];
        const Agent &b = m_world[pair.second];
        m_chunk.collisions.push_back(
            {m_now, m_world.idOf(pair.first.index()), m_world.idOf(pair.second.index()),
             lerp(a.pose.position, b.pose.position, 0.5), (a.velocity() - b.velocity()).length()});
    }
    m_touching = std::move(touching);
    if (m_traffic) {
        charge(profiler, Stage::Collisions);
        observeTraffic(touches, profiler, crew);
    }
    if (m_fleet) {
        for (std::size_t i = known; i < m_chunk.collisions.size(); ++i)
            m_fleet->noteCollision(m_chunk.collisions[i].first, m_chunk.collisions[i].second);
        for (const agents::Fleet::FixtureHit &hit : m_fleet->findFixtureHits(m_world))
            m_chunk.collisions.push_back({m_now, hit.agent, hit.object, hit.place, hit.speed});
    }
    charge(profiler, Stage::Collisions);
    return touches;
}

void Simulation::record(const std::vector<bool> &touches)
{
    std::vector<AgentSample> guests;
    for (std::size_t i = 0; i < m_world.agents.size(); ++i) {
        const Agent &agent = m_world.agents[i];
        if (agent.guest && !agent.present)
            continue;
        AgentSample &sample = (agent.guest ? guests : m_samples).emplace_back(sampleOf(i));
        sample.status = touches[i] ? AgentStatus::Crashed : sample.status;
    }
    std::ranges::sort(guests, {}, &AgentSample::id);
    if (!guests.empty() || !m_chunk.guests.empty()) {
        m_chunk.guests.resize(static_cast<std::size_t>((m_now - m_chunk.begin) / m_inputs.step));
        m_chunk.guests.push_back(std::move(guests));
    }
}

void Simulation::retakeFirstSamples()
{
    for (AgentSample &sample : m_samples) {
        const bool hasCrashed = sample.status == AgentStatus::Crashed && m_world[sample.id].present;
        sample = sampleOf(sample.id.index());
        sample.status = hasCrashed ? AgentStatus::Crashed : sample.status;
    }
}

void Simulation::observeTraffic(std::vector<bool> &touches, Profiler *profiler, Crew *crew)
{
    if (m_traffic->advanceTo(m_now, m_world, profiler, crew))
        m_encounters.look(*m_traffic, m_world, m_now);
    if (m_interestInTraffic)
        m_world.bystanders = findBystanders(*m_traffic, m_world, m_now, *m_interestInTraffic);
    for (const AgentId entity : m_encounters.collide(*m_traffic, m_world, m_now, m_chunk.collisions))
        touches[entity.index()] = true;
}

void Simulation::moveAgents()
{
    for (std::size_t i = 0; i < m_commands.size(); ++i) {
        Agent &agent = m_world.agents[i];
        m_vehicleTime += agent.present && isVehicle(agent.body.kind) ? m_inputs.step : Time();
        if (!agent.present || agent.tractor)
            continue;
        const bool isScripted = !agent.hasProfile && !m_remote.holds(AgentId(i));
        if (m_traffic && isScripted && !m_intervening.isAtTheWheel(m_world.idOf(i)))
            m_encounters.keepDistance(m_world, AgentId(i), m_commands[i], toSeconds(m_inputs.step));
        if (isScripted)
            m_traction.limit(agent, AgentId(i), m_world.weather, m_commands[i], toSeconds(m_inputs.step));
        const double before = agent.odometer;
        agent.move(*m_world.network, m_commands[i], toSeconds(m_inputs.step));
        m_vehicleMetres += agent.guest && isVehicle(agent.body.kind) ? agent.odometer - before : 0.0;
    }
    towTrailers(m_world, toSeconds(m_inputs.step));
    m_now += m_inputs.step;
    if (m_fleet)
        m_fleet->sync(m_world, m_traffic ? &*m_traffic : nullptr, m_now);
}

} // namespace twinlane
