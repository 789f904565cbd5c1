#include "core/streets/SignalPlan.h"

#include <ranges>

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
    for (const HeldLight &held : std::views::reverse(m_holds)) {
        if (held.period.contains(tick))
            return held.light;
    }
    return isOn() ? std::ranges::upper_bound(m_changes, inCycle(tick), {}, &Change::until)->light
                  : Light::Green;
}

Tick LightCycle::next(Light light, Tick tick) const
{
    const bool isPlanned = std::ranges::count(m_changes, light, &Change::light) > 0;
    const auto isToCome = [&](const HeldLight &held) {
        return held.light == light && held.period.until > tick;
    };
    while (tick != never && at(tick) != light)
        tick = isPlanned || std::ranges::any_of(m_holds, isToCome) ? nextChange(tick) : never;
    return tick;
}

Tick LightCycle::nextChange(Tick tick) const
{
    if (m_holds.empty())
        return nextPlannedChange(tick);
    for (const Light shown = at(tick); tick != never && at(tick) == shown;) {
        Tick next = nextPlannedChange(tick);
        for (const HeldLight &held : m_holds) {
            for (const Tick edge : {held.period.from, held.period.until})
                next = edge > tick ? std::min(next, edge) : next;
        }
        tick = next;
    }
    return tick;
}

void LightCycle::forgetOrdersAfter(Tick tick)
{
    std::erase_if(m_holds, [tick](const HeldLight &held) { return held.ordered > tick; });
}

Tick LightCycle::nextPlannedChange(Tick tick) const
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
