#include "core/analysis/TriggerReport.h"

namespace twinlane {

namespace {

using Fate = ConditionReport::Fate;

std::optional<ConditionSample> firstEdge(const std::vector<ConditionSample> &samples, Edge edge)
{
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const ConditionSample &own = samples[i];
        const bool flips = i > 0 && !own.isFirst && own.holds != samples[i - 1].holds;
        if (edge == Edge::None
                ? own.holds
                : flips && (edge == Edge::RisingOrFalling || own.holds == (edge == Edge::Rising)))
            return own;
    }
    return std::nullopt;
}

std::pair<Fate, std::optional<ConditionSample>> fateOf(const Condition &condition,
                                                       const std::vector<ConditionSample> &samples)
{
    if (std::holds_alternative<Ignored>(condition.test))
        return {Fate::Unsupported, {}};
    if (samples.empty())
        return {Fate::NeverWatched, {}};
    if (const auto passed = std::ranges::find_if(samples, &ConditionSample::passes); passed != samples.end())
        return {Fate::Passed, *passed};
    if (const std::optional<ConditionSample> met = firstEdge(samples, condition.edge))
        return {Fate::DelayedTooLong, met};
    if (const std::optional<ConditionSample> held = firstEdge(samples, Edge::None))
        return {condition.edge == Edge::Falling ? Fate::NeverFell : Fate::HeldFromTheStart, held};
    const std::optional<Criterion> criterion = criterionOf(condition.test);
    if (!criterion)
        return {Fate::NeverHeld, {}};
    const ConditionSample closest = std::ranges::min(samples, {}, [&](const ConditionSample &own) {
        return own.value ? criterion->threshold.shortfall(*own.value) : infinity;
    });
    return {closest.value ? Fate::NeverHeld : Fate::Unmeasurable, closest};
}

} // namespace

std::optional<ConditionSample> ConditionReport::at(Time time) const
{
    const auto after = std::ranges::upper_bound(samples, time, {}, &ConditionSample::time);
    if (after == samples.begin())
        return std::nullopt;
    ConditionSample sample = *std::prev(after);
    if (after == samples.end() || after->isFirst)
        return sample.time == time ? std::optional(sample) : std::nullopt;
    if (sample.value && after->value)
        sample.value = std::lerp(
            *sample.value, *after->value,
            static_cast<float>(toSeconds(time - sample.time) / toSeconds(after->time - sample.time)));
    return sample;
}

std::vector<ConditionSample> samplesOf(const History &history, ConditionId condition)
{
    std::vector<ConditionSample> samples;
    for (const std::shared_ptr<const Chunk> &chunk : history.chunks())
        std::ranges::copy_if(chunk->conditions, std::back_inserter(samples),
                             [&](const ConditionSample &own) { return own.condition == condition; });
    return samples;
}

StoryElementId triggeredAround(const Scenario &scenario, StoryElementId element)
{
    while (scenario[element].parent && scenario[element].level != StoryLevel::Event
           && scenario[element].level != StoryLevel::Act)
        element = scenario[element].parent;
    return element;
}

Trigger triggerOf(const Scenario &scenario, StoryElementId element)
{
    return element == Scenario::storyboard ? scenario[element].stopTrigger
                                           : scenario[element].startTrigger.value_or(Trigger());
}

TriggerReport reportOnTrigger(const History &history, StoryElementId element)
{
    const Scenario &scenario = history.scenario();
    element = triggeredAround(scenario, element);
    const bool isStoryboard = element == Scenario::storyboard;
    TriggerReport report{element};
    std::set<StoryElementId> started;
    for (const std::shared_ptr<const Chunk> &chunk : history.chunks()) {
        for (const StoryEvent &event : chunk->storyEvents) {
            if (event.transition == Transition::Start)
                started.insert(event.element);
            if (event.element != element)
                continue;
            if (event.transition == (isStoryboard ? Transition::Stop : Transition::Start))
                report.firings.push_back(event.time);
            else if (event.transition == Transition::Skip && !report.skipped)
                report.skipped = event.time;
            else if (event.transition == Transition::Stop && report.firings.empty())
                report.stopped = event.time;
        }
    }
    for (StoryElementId outer = scenario[element].parent; outer; outer = scenario[outer].parent)
        report.unstarted = started.contains(outer) ? report.unstarted : outer;
    for (const std::vector<ConditionId> &group : triggerOf(scenario, element).groups) {
        report.groups.emplace_back();
        for (const ConditionId id : group) {
            ConditionReport &own = report.groups.back().emplace_back(
                ConditionReport{.condition = id, .samples = samplesOf(history, id)});
            std::tie(own.fate, own.decisive) = fateOf(scenario.conditions[id.index()], own.samples);
        }
    }
    return report;
}

} // namespace twinlane
