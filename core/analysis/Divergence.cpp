#include "core/analysis/Divergence.h"

#include "core/analysis/RunReview.h"

namespace twinlane {

AgentId counterpartOf(AgentId agent, const History &own, const History &other)
{
    if (!own.isAmbient(agent))
        return other.scenario().findEntity(own.scenario()[agent].name);
    return agent >= firstSpawned
               ? agent
               : AgentId(agent.index() - own.scenario().entities.size() + other.scenario().entities.size());
}

void DivergenceSearch::follow(History a, History b)
{
    const auto grows = [](const History &before, const History &after) {
        return !before.chunks().empty() && sharedUntil(before, after) == before.end();
    };
    if (!grows(m_a, a) || !grows(m_b, b)) {
        m_same.reset();
        m_found.reset();
    }
    m_a = std::move(a);
    m_b = std::move(b);
    if (const Time shared = sharedUntil(m_a, m_b); shared > m_same.value_or(Time()))
        m_same = shared;
}

bool DivergenceSearch::isBehind() const
{
    return !m_found && !m_a.chunks().empty() && !m_b.chunks().empty()
           && m_same < std::min(m_a.end(), m_b.end());
}

void DivergenceSearch::advance()
{
    if (!isBehind())
        return;
    const Time step = m_a.inputs().step;
    const Time next = m_same
                          ? std::min({*m_same + std::max<Time>(std::chrono::seconds(1) / step * step, step),
                                      m_a.end(), m_b.end()})
                          : Time();
    m_found = differenceAt(next);
    if (!m_found)
        m_same = next;
    while (m_found && m_same && m_found->time - *m_same >= 2 * step) {
        const Time middle = *m_same + (m_found->time - *m_same) / step / 2 * step;
        if (std::optional<Divergence> earlier = differenceAt(middle))
            m_found = std::move(earlier);
        else
            m_same = middle;
    }
}

std::optional<Divergence> DivergenceSearch::differenceAt(Time time) const
{
    constexpr double noticeable = 0.01; // Metres, and metres per second.
    const auto oddOneIn = [time](const History &own, const Frame &frame, const History &other,
                                 const Frame &theirs) -> std::optional<Divergence> {
        for (const AgentSample &agent : frame.agents) {
            const AgentSample *twin = theirs.find(counterpartOf(agent.id, own, other));
            if (!twin || (twin->pose.position - agent.pose.position).length() > noticeable
                || std::abs(twin->speed - agent.speed) > noticeable)
                return Divergence{time, own.nameOf(agent), agent.pose.position};
        }
        return std::nullopt;
    };
    const Frame a = m_a.frameAt(time);
    const Frame b = m_b.frameAt(time);
    const std::optional<Divergence> odd = oddOneIn(m_a, a, m_b, b);
    return odd || a.agents.size() == b.agents.size() ? odd : oddOneIn(m_b, b, m_a, a);
}

} // namespace twinlane
