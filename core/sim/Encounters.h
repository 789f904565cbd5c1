#pragma once

#include "core/history/History.h"
#include "core/traffic/Traffic.h"

namespace twinlane {

/// The ambient agents that are within about this distance of an entity's box, on their lanes.
[[nodiscard]] std::vector<Agent> findBystanders(const Traffic &traffic, const World &world, Time now,
                                                double range);

/// Where a scenario's entities meet ambient traffic: they keep their distance to it, and may collide with it.
class Encounters
{
public:
    /// At each of the traffic's ticks, finds who is near each entity.
    void look(const Traffic &traffic, const World &world, Time now);

    /// At each step, adds the collisions that have just begun and stops the ambient agents in them. Returns
    /// the entities that are touching one.
    std::vector<AgentId> collide(Traffic &traffic, const World &world, Time now,
                                 std::vector<Collision> &collisions);

    /// Lowers the speed that the entity's actions ask for, if it would run into the agent ahead, and brings
    /// it back afterwards.
    void keepDistance(const World &world, AgentId entity, Command &command, double seconds);

private:
    struct Surroundings {
        std::vector<AmbientHandle> close; ///< They could touch it before the next tick.
        double gap = infinity;            ///< To the agent ahead on its way.
        double speedAhead = 0.0;
        std::optional<double> wantedSpeed; ///< While it is being held below it.
    };

    struct Contact {
        std::pair<AgentId, AgentId> agents;
        Vec3 place;
        double relativeSpeed = 0.0;
        std::array<AmbientHandle, 2> handles;
    };

    static void findAgentAhead(const World &world, const Agent &entity, const std::vector<Agent> &others,
                               Surroundings &surroundings);
    /// Among ambient agents, which can happen only after hard braking.
    static std::vector<Contact> findPileUps(const Traffic &traffic, const RoadNetwork &network, Time now);

    std::vector<Surroundings> m_surroundings; ///< For each entity.
    std::vector<Contact> m_pileUps;
    std::vector<std::pair<AgentId, AgentId>> m_touching;
};

} // namespace twinlane
