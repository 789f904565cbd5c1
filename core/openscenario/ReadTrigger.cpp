#include "core/openscenario/OpenScenarioSchema.h"
#include "core/openscenario/Reading.h"

namespace twinlane::openscenario {

namespace {

std::variant<StoryState, Transition> readAwaited(const Fields &fields)
{
    constexpr std::array<std::variant<StoryState, Transition>, 7> meanings{
        StoryState::Standby, StoryState::Running, StoryState::Complete, Transition::Start,
        Transition::End,     Transition::Stop,    Transition::Skip};
    return meanings.at(static_cast<std::size_t>(fields.choice<Awaited>("state")));
}

Test readValueTest(const Element &element, StoryElementId owner, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    if (element.name() == "SimulationTimeCondition")
        return SimulationTimeCondition{readThreshold(fields)};
    if (element.name() == "StoryboardElementStateCondition") {
        reading.state().storyReferences.push_back({ConditionId(reading.state().scenario.conditions.size()),
                                                   fields.choice<StoryLevel>("storyboardElementType"),
                                                   fields.text("storyboardElementRef"), owner,
                                                   element.location()});
        return StoryStateCondition{{}, readAwaited(fields)};
    }
    if (element.name() == "VariableCondition" || element.name() == "ParameterCondition"
        || element.name() == "UserDefinedValueCondition")
        return readVariableTest(element, reading);
    if (element.name() == "TimeOfDayCondition")
        return TimeOfDayCondition{fields.choice<Rule>("rule"), readDateTime(element, reading)};
    if (element.name() == "TrafficSignalCondition")
        return SignalStateCondition{readSignalState(element, "name", reading)};
    if (element.name() == "TrafficSignalControllerCondition") {
        const auto [program, phase] = readSignalPhase(element, reading);
        return SignalPhaseCondition{program, phase};
    }
    reading.unsupported(element);
}

Condition readCondition(const Element &element, StoryElementId owner, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    Condition condition{.edge = fields.choice<Edge>("conditionEdge"),
                        .delay = fromSeconds(fields.number("delay")),
                        .origin = reading.originOf(element)};
    try {
        if (const Element byEntity = element.child("ByEntityCondition")) {
            const Element triggering = reading.child(byEntity, "TriggeringEntities");
            condition.isByEntity = true;
            condition.needsAllEntities = reading.fields(triggering).choice<bool>("triggeringEntitiesRule");
            condition.triggeringEntities = reading.entities(triggering);
            condition.test =
                readEntityTest(reading.chosen(reading.child(byEntity, "EntityCondition")), reading);
        } else {
            condition.test =
                readValueTest(reading.chosen(reading.child(element, "ByValueCondition")), owner, reading);
        }
    } catch (const GiveUp &giveUp) {
        condition.test = giveUp.result;
    }
    return condition;
}

} // namespace

Trigger readTrigger(const Element &trigger, StoryElementId owner, const Reading &reading)
{
    std::vector<Condition> &conditions = reading.state().scenario.conditions;
    Trigger result;
    for (const Element &group : trigger.children("ConditionGroup")) {
        std::vector<ConditionId> members;
        for (const Element &condition : group.children("Condition")) {
            members.emplace_back(conditions.size());
            conditions.push_back(readCondition(condition, owner, reading));
        }
        if (!members.empty())
            result.groups.push_back(std::move(members));
    }
    return result;
}

} // namespace twinlane::openscenario
