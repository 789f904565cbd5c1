#pragma once

#include "core/agents/Fleet.h"
#include "core/history/ExternalInput.h"
#include "core/world/World.h"

#include <map>
#include <vector>

namespace twinlane {

/// Carries out what other programs ask of entities. A copy is a checkpoint.
class RemoteControl
{
public:
    /// Before the components drive. A robot's command goes to them.
    void take(const ExternalInput &input, World &world, agents::Fleet *fleet);
    /// After all others have had their say.
    void command(const World &world, std::vector<Command> &commands, Time now, Time step) const;
    /// Whether the entity is moved from outside, whatever its tyres and the traffic allow.
    [[nodiscard]] bool holds(AgentId entity) const { return m_orders.contains(entity); }

private:
    std::map<AgentId, ExternalInput> m_orders;
};

} // namespace twinlane
