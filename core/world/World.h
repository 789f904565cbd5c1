#pragma once

#include "core/scenario/GlobalAction.h"
#include "core/world/Agent.h"
#include "core/world/StateChange.h"
#include "core/world/Weather.h"

#include <map>

namespace twinlane {

/// A traffic action that is in force.
struct TrafficOrder {
    const TrafficAction *action = nullptr;
    std::vector<Placement> places; ///< A source's or sink's position, or an area's polygon.
    std::size_t serial = 0;        ///< Tells it from every other order of the run.
};

struct SignalProgramState {
    Time origin{}; ///< When a cycle began, or will.
    std::optional<std::size_t> phase;
};

/// What exists now.
struct World {
    const RoadNetwork *network = nullptr;
    /// The entities, and after them the guests: spawned agents, and ambient ones that have been handed over.
    std::vector<Agent> agents;
    std::uint64_t seed = 0;
    /// The ambient agents near the entities, if a condition asks for anybody who is there.
    std::vector<Agent> bystanders;
    std::vector<std::string> variables;
    std::map<std::string, std::string> signals; ///< The states that the scenario has given, by id.
    std::vector<SignalProgramState> signalPrograms;
    std::optional<TimeOfDay> timeOfDay; ///< At time zero.
    Weather weather;
    std::vector<TrafficOrder> trafficOrders;
    std::size_t trafficOrdersGiven = 0;
    std::vector<StateChange> changes; ///< Those that the History does not have yet.

    /// What the History calls the agent at this index.
    [[nodiscard]] AgentId idOf(std::size_t index) const
    {
        return agents[index].guest ? agents[index].guest : AgentId(index);
    }
    [[nodiscard]] Agent &operator[](AgentId id) { return agents[id.index()]; }
    [[nodiscard]] const Agent &operator[](AgentId id) const { return agents[id.index()]; }
};

} // namespace twinlane
