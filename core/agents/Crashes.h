#pragma once

#include "core/agents/Context.h"

namespace twinlane::agents {

/// Who has run into whom, and what that does to a pile-up. A copy is a checkpoint.
class Crashes
{
public:
    /// Two agents' boxes have begun to overlap.
    void note(AgentId first, AgentId second) { m_fresh.push_back({first, second}); }
    /// The piece of a road object that the agent has just run into, which is then noted. Null if there is
    /// none.
    const Target *findFixtureHit(const Fixtures &fixtures, const Agent &agent, AgentId id);

    /// The impacts since the last call, for everybody in the pile-ups that they are part of.
    [[nodiscard]] std::vector<std::pair<AgentId, Impact>> takeImpacts(const Scene &scene);

private:
    struct Contact {
        AgentId first;
        AgentId second;
        const Target *fixture = nullptr; ///< If that is the second.
    };

    [[nodiscard]] std::set<AgentId> pileUpOf(AgentId agent) const;

    std::vector<Contact> m_fresh;
    std::set<std::pair<AgentId, AgentId>> m_partners; ///< Each pair both ways round.
    int m_count = 0;
};

} // namespace twinlane::agents
