#pragma once

#include "core/traffic/Population.h"
#include "core/world/World.h"

#include <map>

namespace twinlane {

/// Carries out a scenario's sources, sinks, swarms and areas. Those whom they bring are ordinary ambient
/// agents, and drive on when the order is stopped.
class Orders
{
public:
    /// At each tick, before anybody plans.
    void carryOut(TrafficState &state, Population &population, const World &world, Problems &problems);

    /// What an order remembers from tick to tick.
    struct Memory {
        double due = 1.0; ///< How many a source should have brought, or a sink may take.
        bool hasBegun = false;
        std::vector<std::pair<Slot, AgentId>> members;
        Random random;
    };

private:
    std::map<std::size_t, Memory> m_memories; ///< By the orders' serial numbers.
};

} // namespace twinlane
