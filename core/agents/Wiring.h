#pragma once

#include "core/agents/AgentSpec.h"

namespace twinlane::agents {

/// Parts and wires by name, before they become an AgentSpec's slots.
struct Wiring {
    std::vector<AgentSpec::Part> parts;
    std::vector<System::Wire> wires;

    /// Adds the system's component of this id, unless it is here already. Null if there is none that Twinlane
    /// knows. The pointer holds until the next addition.
    AgentSpec::Part *take(const System &system, std::string_view id);
    /// For a library that the blueprint lacks. A driver or a dynamics model takes the place of the
    /// blueprint's. Any other is wired by the types of its ports, once all else is there.
    AgentSpec::Part &graft(const System &blueprint, const Library &library, const std::string &id);

    /// Drops the wires that lead to no port, and numbers the slots.
    void finish(AgentSpec &spec) &&;

private:
    [[nodiscard]] AgentSpec::Part *find(std::string_view id);
    void wireByType(const AgentSpec::Part &part);

    std::vector<std::string> m_unwired;
};

} // namespace twinlane::agents
