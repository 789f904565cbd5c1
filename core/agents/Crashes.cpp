#include "core/agents/Crashes.h"

namespace twinlane::agents {

const Target *Crashes::findFixtureHit(const Fixtures &fixtures, const Agent &agent, AgentId id)
{
    const Target own = Target::of(id, agent.body, agent.pose, agent.speed);
    std::vector<const Target *> near;
    fixtures.grid.collect(own.shape.center, own.radius(), near);
    for (const Target *piece : near) {
        if (std::abs(piece->z - own.z) < 2.0 && piece->shape.overlaps(own.shape)
            && m_partners.emplace(id, piece->id).second) {
            m_fresh.push_back({id, piece->id, piece});
            return piece;
        }
    }
    return nullptr;
}

std::set<AgentId> Crashes::pileUpOf(AgentId agent) const
{
    std::set<AgentId> members{agent};
    for (std::vector<AgentId> open{agent}; !open.empty();) {
        const AgentId member = open.back();
        open.pop_back();
        for (auto pair = m_partners.lower_bound({member, AgentId(0)});
             pair != m_partners.end() && pair->first == member; ++pair) {
            if (members.insert(pair->second).second)
                open.push_back(pair->second);
        }
    }
    return members;
}

std::vector<std::pair<AgentId, Impact>> Crashes::takeImpacts(const Scene &scene)
{
    std::vector<std::pair<AgentId, Impact>> impacts;
    for (const Contact &contact : std::exchange(m_fresh, {})) {
        const Target *first = scene.find(contact.first);
        const Target *second = contact.fixture ? contact.fixture : scene.find(contact.second);
        if (!first || !second)
            continue;
        if (!contact.fixture)
            m_partners.insert({{first->id, second->id}, {second->id, first->id}});
        const std::set<AgentId> members = pileUpOf(first->id);
        Vec2 momentum;
        double mass = 0.0;
        for (const AgentId member : members) {
            const Target *target = scene.find(member);
            mass += isRoadObject(member) ? infinity : target ? target->mass : 0.0;
            momentum =
                target && target->mass != infinity ? momentum + target->velocity * target->mass : momentum;
        }
        ++m_count;
        for (const AgentId member : members)
            impacts.emplace_back(
                member, Impact{m_count, member == first->id ? *second : *first, momentum * (1 / mass)});
    }
    return impacts;
}

} // namespace twinlane::agents
