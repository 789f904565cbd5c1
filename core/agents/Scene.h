#pragma once

#include "core/agents/LaneOccupancy.h"
#include "core/profiles/Experiment.h"
#include "core/sensors/Fixtures.h"
#include "core/sensors/Ground.h"
#include "core/traffic/Traffic.h"

namespace twinlane::agents {

/// The world as components read it: stepped agents, the ambient ones near those who look, and the road's
/// objects. It is taken before any component runs, so the order of agents cannot matter.
class Scene
{
public:
    struct Lookout {
        Vec2 place;
        double range = 0.0;
    };

    Scene(const RoadNetwork &network, Environment environment);

    /// The world and the traffic must not move until the next call.
    void take(const World &world, const Traffic *traffic, Time now, const std::vector<Lookout> &lookouts);

    [[nodiscard]] const RoadNetwork &network() const { return *m_network; }
    [[nodiscard]] const Environment &environment() const { return m_environment; }
    [[nodiscard]] const Weather &weather() const { return m_weather; }
    [[nodiscard]] const Ground &ground() const { return *m_ground; }
    [[nodiscard]] const World &world() const { return *m_world; }
    /// Null in a run without any.
    [[nodiscard]] const Traffic *traffic() const { return m_traffic; }
    [[nodiscard]] const std::shared_ptr<const Fixtures> &fixtures() const { return m_fixtures; }

    [[nodiscard]] std::vector<const Target *> near(Vec2 center, double radius, AgentId except) const;
    /// Null unless an agent of this id is in the scene.
    [[nodiscard]] const Target *find(AgentId agent) const;
    [[nodiscard]] Leader ahead(const LaneTrack &track, std::span<const LaneId> route, double range,
                               AgentId self) const;

private:
    const RoadNetwork *m_network;
    Environment m_environment;
    double m_drawnFriction; ///< The environment's, before the weather.
    Weather m_weather;
    std::shared_ptr<const Fixtures> m_fixtures;
    std::shared_ptr<const Ground> m_ground;
    std::shared_ptr<const LaneOccupancy> m_obstructions;
    const World *m_world = nullptr;
    const Traffic *m_traffic = nullptr;
    TargetGrid m_agents;
    LaneOccupancy m_occupancy;
};

} // namespace twinlane::agents
