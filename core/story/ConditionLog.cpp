#include "core/story/ConditionLog.h"

namespace twinlane {

ConditionLog::ConditionLog(const std::vector<Condition> &conditions)
    : m_interval(std::chrono::milliseconds(std::max<std::ptrdiff_t>(std::ssize(conditions), 100)))
{
    m_watches.reserve(conditions.size());
    for (const Condition &condition : conditions) {
        const std::optional<Criterion> criterion = criterionOf(condition.test);
        m_watches.push_back({criterion ? std::optional(criterion->threshold) : std::nullopt,
                             std::holds_alternative<SimulationTimeCondition>(condition.test)});
    }
}

void ConditionLog::offer(const ConditionSample &sample)
{
    Watch &watch = m_watches[sample.condition.index()];
    const double shortfall =
        watch.threshold && sample.value ? watch.threshold->shortfall(*sample.value) : infinity;
    const bool isClosing = shortfall < watch.leastShortfall;
    const bool changes = sample.holds != watch.latest.holds || sample.passes != watch.latest.passes
                         || sample.value.has_value() != watch.latest.value.has_value();
    if (watch.latest.time > watch.kept.time && (changes || sample.isFirst || (watch.isClosing && !isClosing)))
        keep(watch, watch.latest);
    const bool moves = sample.value != watch.kept.value && !watch.isClock;
    if (changes || sample.isFirst || sample.time - watch.kept.time >= m_interval * (moves ? 1 : 10))
        keep(watch, sample);
    watch.latest = sample;
    watch.isClosing = isClosing;
    watch.leastShortfall = std::min(watch.leastShortfall, shortfall);
}

std::vector<ConditionSample> ConditionLog::take()
{
    for (Watch &watch : m_watches) {
        if (watch.latest.time > watch.kept.time)
            keep(watch, watch.latest);
    }
    return std::exchange(m_samples, {});
}

void ConditionLog::keep(Watch &watch, const ConditionSample &sample)
{
    watch.kept = sample;
    m_samples.push_back(sample);
}

} // namespace twinlane
