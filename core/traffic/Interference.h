#pragma once

#include "core/traffic/TrafficState.h"
#include "core/world/World.h"

namespace twinlane {

/// Puts blockages and scenario entities on the corridors as obstacles, each entity with a forecast of its
/// motion, and invalidates the schedules that no longer fit.
class Interference
{
public:
    using Placed = std::vector<std::pair<CorridorId, Obstacle>>;

    /// At each tick, before anybody plans.
    void update(TrafficState &state, const World &world);
    void setClaims(Placed claims) { m_claims = std::move(claims); }

private:
    void updateRoutes(TrafficState &state);

    Placed m_claims;
    Placed m_placed;
    std::vector<Tick> m_lastMoved;                   ///< For each entity.
    std::optional<std::vector<CorridorId>> m_closed; ///< As the routes know them.
};

/// Where an entity will be after this distance if it keeps to its lane, or else to its heading.
[[nodiscard]] Pose poseAhead(const RoadNetwork &network, const Agent &entity, double metres);

[[nodiscard]] Rectangle rectangleOf(const Pose &pose, const Box &box, double margin = 0.0);

} // namespace twinlane
