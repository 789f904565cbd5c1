#include "editor/story/Firings.h"

#include "core/authoring/Triggers.h"
#include "core/authoring/Values.h"
#include "core/base/Text.h"

namespace twinlane {

namespace {

using authoring::Surroundings;
using xml::Element;

std::vector<StoryEvent> eventsWhere(const History &history,
                                    const std::function<bool(const StoryEvent &)> &matters)
{
    std::vector<StoryEvent> events;
    for (const std::shared_ptr<const Chunk> &chunk : history.chunks())
        std::ranges::copy_if(chunk->storyEvents, std::back_inserter(events), matters);
    return events;
}

/// The transition that put the awaited element into its state, if there had been one by then.
std::optional<Cause> transitionFor(const History &history, const Element &test, Time met)
{
    const Surroundings values(test);
    const std::string state = values.valueOf("state");
    const std::string level = values.valueOf("storyboardElementType");
    std::string name = values.valueOf("storyboardElementRef");
    if (const std::size_t scope = name.rfind("::"); scope != std::string::npos)
        name.erase(0, scope + 2);
    const bool awaitsStart = state == "runningState" || state == "startTransition";
    const std::vector<StoryEvent> events = eventsWhere(history, [&](const StoryEvent &event) {
        const StoryElement &element = history.scenario()[event.element];
        return event.time <= met && (event.transition == Transition::Start) == awaitsStart
               && element.name == name && nameOf(element.level) == level;
    });
    if (!events.empty())
        return Cause{events.back().time, history.scenario()[events.back().element].origin.element};
    return state == "standbyState"
               ? std::optional(Cause{met, history.scenario()[Scenario::storyboard].origin.element})
               : std::nullopt;
}

/// Nothing if the history shows that the group cannot have been true.
std::optional<std::vector<Cause>> causesIn(const History &history, const Element &group, Time fired)
{
    const Scenario &scenario = history.scenario();
    std::vector<Cause> causes;
    for (const Element &condition : group.children()) {
        const Time met =
            fired - fromSeconds(parseFinite(Surroundings(condition).valueOf("delay")).value_or(0.0));
        const Element test = authoring::testOf(condition);
        const Surroundings values(test);
        if (met < Time())
            return std::nullopt;
        if (test.name() == "SimulationTimeCondition") {
            if (values.valueOf("rule").starts_with("greater")
                && fromSeconds(parseFinite(values.valueOf("value")).value_or(0.0)) > met)
                return std::nullopt;
        } else if (test.name() == "StoryboardElementStateCondition") {
            const std::optional<Cause> transition = transitionFor(history, test, met);
            if (!transition)
                return std::nullopt;
            causes.push_back(*transition);
        } else {
            const Element reference = condition.firstChild().child("TriggeringEntities").firstChild();
            const AgentId entity =
                reference ? scenario.findEntity(Surroundings(reference).valueOf("entityRef")) : AgentId();
            causes.push_back(
                {met, (entity ? scenario[entity].origin : scenario[Scenario::storyboard].origin).element});
        }
    }
    return causes;
}

} // namespace

std::vector<Time> firingsOf(const History &history, const ElementRef &owner, std::string_view trigger)
{
    const Scenario &scenario = history.scenario();
    const bool stoppedByItself = history.outcome() && history.outcome()->reason == StopReason::StopTrigger;
    if (owner == scenario[Scenario::storyboard].origin.element)
        return stoppedByItself ? std::vector{history.end()} : std::vector<Time>();
    const Transition transition = trigger == "StartTrigger" ? Transition::Start : Transition::Stop;
    std::vector<Time> times;
    for (const StoryEvent &event : eventsWhere(history, [&](const StoryEvent &own) {
             return own.transition == transition && scenario[own.element].origin.element == owner;
         })) {
        if (transition == Transition::Start || !stoppedByItself
            || event.time < history.end()) // The end of the run stops all.
            times.push_back(event.time);
    }
    return times;
}

std::vector<Cause> causesOf(const History &history, const Element &trigger, Time fired)
{
    std::vector<Cause> causes;
    for (const Element &group : trigger.children()) {
        const std::optional<std::vector<Cause>> own = causesIn(history, group, fired);
        if (own && own->empty()) // Its time had come.
            return {};
        if (own)
            causes.insert(causes.end(), own->begin(), own->end());
    }
    return causes;
}

} // namespace twinlane
