#include "core/serve/LiveRun.h"

namespace twinlane::serve {

LiveRun::LiveRun(const RunInputs &inputs, Time stopTime, const Store *store,
                 std::function<void(History &)> onChunk)
    : m_simulation(inputs),
      m_history(inputs),
      m_stopTime(stopTime),
      m_store(store),
      m_onChunk(std::move(onChunk))
{
    beginStep();
}

std::string LiveRun::nameOf(AgentId agent) const
{
    AgentSample sample{.id = agent};
    const World &world = m_simulation.world();
    const auto guest = std::ranges::find(world.agents, agent, &Agent::guest);
    if (const Traffic *traffic = m_simulation.traffic(); traffic && m_history.isAmbient(agent)) {
        const std::vector<Archetype> &mix = m_history.inputs().traffic->archetypes;
        if (const AmbientHandle handle = traffic->find(agent); handle.agent)
            sample.archetype = traffic->state()[handle.slot].trail.archetype;
        else if (guest != world.agents.end())
            sample.archetype = static_cast<std::uint8_t>(
                static_cast<std::size_t>(std::ranges::find(mix, guest->body.kind, &Archetype::kind)
                                         - mix.begin())
                % mix.size());
    }
    return m_history.nameOf(sample);
}

std::vector<const Trail *> LiveRun::trails() const
{
    std::vector<const Trail *> present;
    const Traffic *traffic = m_simulation.traffic();
    if (!traffic)
        return present;
    for (const Trail &trail : traffic->state().endedTrips)
        present.push_back(&trail);
    for (const Traveller &traveller : traffic->state().travellers) {
        if (traveller.activity != Activity::Vacant)
            present.push_back(&traveller.trail);
    }
    std::erase_if(present, [this](const Trail *trail) { return !trail->present.contains(tickAt(now())); });
    return present;
}

void LiveRun::give(AgentId entity, const ExternalInput::What &what)
{
    if (!isFinished())
        m_simulation.give(entity, what);
}

void LiveRun::step()
{
    if (isFinished())
        return;
    m_simulation.finishStep();
    if (++m_openSteps >= m_simulation.stepsPerChunk())
        closeChunk();
    beginStep();
}

void LiveRun::end()
{
    if (isFinished())
        return;
    m_simulation.halt();
    m_simulation.finishStep();
    closeChunk();
}

void LiveRun::beginStep()
{
    const std::vector<Collision> &found = m_simulation.openChunk().collisions;
    const std::ptrdiff_t known = std::ssize(found);
    m_simulation.beginStep();
    m_collisions.insert(m_collisions.end(), found.begin() + known, found.end());
    if (m_simulation.isFinished() || now() + m_history.inputs().step > m_stopTime)
        end();
}

void LiveRun::closeChunk()
{
    m_openSteps = 0;
    m_simulation.closeChunk(m_history, m_store);
    if (m_onChunk)
        m_onChunk(m_history);
}

} // namespace twinlane::serve
