#include "core/traffic/Invalidating.h"
#include "core/traffic/Traffic.h"

// The part of Traffic that does what the user orders in mid-run.

namespace twinlane {

AmbientHandle Traffic::find(AgentId agent) const
{
    const auto found = std::ranges::find_if(m_state.travellers, [&](const Traveller &traveller) {
        return traveller.trail.agent == agent && traveller.trail.present.contains(m_state.now);
    });
    if (!agent || found == m_state.travellers.end())
        return {};
    return {Slot(static_cast<std::size_t>(found - m_state.travellers.begin())), agent};
}

std::uint8_t Traffic::seize(AmbientHandle handle)
{
    const std::uint8_t archetype = m_state[handle.slot].trail.archetype;
    m_ownCharacters.erase(handle.agent);
    m_state.remove(handle.slot);
    ++m_state.wanderers; // It comes back as one.
    return archetype;
}

void Traffic::setSpeed(AmbientHandle handle, std::optional<double> speed)
{
    constexpr int heedlessOfLimits = 10'000; // Percent.
    Traveller &traveller = m_state[handle.slot];
    traveller.character = m_ownCharacters.try_emplace(handle.agent, traveller.character).first->second;
    if (speed) {
        traveller.character.topSpeed = toSpeed(*speed);
        traveller.character.percentOfLimit = heedlessOfLimits;
    } else {
        m_ownCharacters.erase(handle.agent);
    }
    holdBack(m_state, handle.slot, traveller.schedule().at(m_state.now).reach(),
             InvalidationCause::Intervention, {});
    m_state.wake(handle.slot, m_state.now);
}

void Traffic::adopt(std::shared_ptr<const TrafficModel> model)
{
    m_state.model = std::move(model);
    m_state.lights = lightsKnownAt(m_state.model, m_state.now - 1);
}

} // namespace twinlane
