#include "core/agents/Scene.h"

#include "core/agents/AgentLog.h"

namespace twinlane::agents {

Scene::Scene(const RoadNetwork &network, Environment environment)
    : m_network(&network),
      m_environment(std::move(environment)),
      m_drawnFriction(m_environment.friction),
      m_fixtures(std::make_shared<Fixtures>(Fixtures::of(network, firstRoadObject))),
      m_ground(std::make_shared<Ground>(network, m_fixtures))
{
    const auto obstructions = std::make_shared<LaneOccupancy>();
    for (const Target &piece : m_fixtures->grid.all()) {
        // A wall that runs beside a bend would seem to reach into the lane, so only its middle counts.
        const bool isWall = piece.shape.halfLength > 10 * piece.shape.halfWidth;
        if (const std::optional<Located> found =
                network.index().locate(piece.shape.center, {.z = piece.z}, isWall ? 0.0 : piece.radius());
            found && std::abs(found->surface.z - piece.z) < 2 * levelTolerance)
            obstructions->add(network, piece,
                              found->distance == 0.0 ? piece.shape.center : found->surface.xy(),
                              found->place);
    }
    obstructions->sort();
    m_obstructions = obstructions;
}

void Scene::take(const World &world, const Traffic *traffic, Time now, const std::vector<Lookout> &lookouts)
{
    m_world = &world;
    m_traffic = traffic;
    m_weather = world.weather;
    m_environment.friction = m_drawnFriction * m_weather.friction();
    m_occupancy.clear();
    std::vector<Target> targets;
    targets.reserve(world.agents.size());
    for (std::size_t i = 0; i < world.agents.size(); ++i) {
        const Agent &agent = world.agents[i];
        if (!agent.present)
            continue;
        Target &target = targets.emplace_back(Target::of(world.idOf(i), agent.body, agent.pose, agent.speed));
        target.acceleration = agent.acceleration;
        target.yawRate = agent.yawRate;
        target.showsToSensors = agent.visibility.toSensors;
        if (agent.visibility.toTraffic)
            m_occupancy.add(*m_network, target, agent.pose.position.xy(), agent.place);
    }
    std::set<AmbientHandle> ambient;
    for (std::size_t i = 0; traffic && i < lookouts.size(); ++i) {
        for (const AmbientHandle handle : traffic->around(lookouts[i].place, lookouts[i].range))
            ambient.insert(handle);
    }
    for (const AmbientHandle handle : ambient) {
        if (const std::optional<AmbientBody> other = traffic->bodyAt(*m_network, handle, now)) {
            const Posture &posture = other->posture;
            Target &target =
                targets.emplace_back(Target::of(handle.agent, other->body, posture.pose, posture.speed));
            target.acceleration = posture.acceleration;
            target.mass = massOf(other->body);
            if (!posture.isParked)
                m_occupancy.add(*m_network, target, posture.pose.position.xy(), posture.place);
        }
    }
    m_occupancy.sort();
    m_agents.assign(std::move(targets));
}

std::vector<const Target *> Scene::near(Vec2 center, double radius, AgentId except) const
{
    std::vector<const Target *> found;
    m_agents.collect(center, radius, found);
    std::erase_if(found, [except](const Target *target) { return target->id == except; });
    m_fixtures->grid.collect(center, radius, found);
    return found;
}

const Target *Scene::find(AgentId agent) const
{
    const auto found = std::ranges::find(m_agents.all(), agent, &Target::id);
    return found == m_agents.all().end() ? nullptr : &*found;
}

Leader Scene::ahead(const LaneTrack &track, std::span<const LaneId> route, double range, AgentId self) const
{
    return std::ranges::min({m_occupancy.ahead(*m_network, track, route, range, self),
                             m_obstructions->ahead(*m_network, track, route, range, self)},
                            {}, &Leader::distance);
}

} // namespace twinlane::agents
