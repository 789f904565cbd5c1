#include "core/streets/SignalPlan.h"

namespace twinlane {

Tick SignalPlan::cycle() const
{
    Tick total = 0;
    for (const Phase &phase : phases)
        total += phase.length();
    return total;
}

LightCycle::LightCycle(const SignalPlan &plan, const SignalGroupName &group) : m_offset(plan.offset)
{
    const auto show = [this](Light light, Tick duration) {
        if (duration <= 0)
            return;
        if (m_changes.empty() || m_changes.back().light != light)
            m_changes.push_back({m_changes.empty() ? 0 : m_changes.back().until, light});
        m_changes.back().until += duration;
    };
    const auto isGreenIn = [&](std::size_t phase) {
        return std::ranges::count(plan.phases[phase % plan.phases.size()].groups, group) > 0;
    };
    for (std::size_t i = 0; i < plan.phases.size(); ++i) {
        const Phase &phase = plan.phases[i];
        if (isGreenIn(i) && !isGreenIn(i + 1)) {
            show(Light::Green, phase.green);
            show(Light::Amber, phase.amber);
            show(Light::Red, phase.clearance);
        } else {
            show(isGreenIn(i) ? Light::Green : Light::Red, phase.length());
        }
    }
}

Light LightCycle::at(Tick tick) const
{
    return isOn() ? std::ranges::upper_bound(m_changes, inCycle(tick), {}, &Change::until)->light
                  : Light::Green;
}

Tick LightCycle::next(Light light, Tick tick) const
{
    if (at(tick) == light)
        return tick;
    if (std::ranges::count(m_changes, light, &Change::light) == 0)
        return never;
    while (at(tick) != light)
        tick = nextChange(tick);
    return tick;
}

Tick LightCycle::nextChange(Tick tick) const
{
    if (m_changes.size() < 2)
        return never;
    const Tick position = inCycle(tick);
    const auto current = std::ranges::upper_bound(m_changes, position, {}, &Change::until);
    const bool wraps = &*current == &m_changes.back() && current->light == m_changes.front().light;
    return tick + current->until - position + (wraps ? m_changes.front().until : 0);
}

Tick LightCycle::inCycle(Tick tick) const
{
    const Tick cycle = m_changes.back().until;
    const Tick position = (tick - m_offset) % cycle;
    return position < 0 ? position + cycle : position;
}

} // namespace twinlane
