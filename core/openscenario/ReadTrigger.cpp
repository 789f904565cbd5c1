#include "core/openscenario/OpenScenarioSchema.h"
#include "core/openscenario/Reading.h"

namespace twinlane::openscenario {

namespace {

Threshold readThreshold(const Fields &fields)
{
    return {fields.choice<Rule>("rule"), fields.number("value")};
}

Metric readMetric(const Fields &fields)
{
    // Version 1.0's alongRoute gives way to the attributes that replaced it.
    if (fields.has("alongRoute") && fields.boolean("alongRoute") && !fields.has("coordinateSystem")
        && !fields.has("relativeDistanceType"))
        return {DistanceType::Longitudinal, CoordinateSystem::Road, fields.boolean("freespace")};
    return {fields.choice<DistanceType>("relativeDistanceType"),
            fields.choice<CoordinateSystem>("coordinateSystem"), fields.boolean("freespace")};
}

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
    reading.unsupported(element);
}

Test readEntityTest(const Element &element, const Reading &reading)
{
    const std::string_view kind = element.name();
    const Fields fields = reading.fields(element);
    const auto positionIn = [&](const Element &holder) {
        return readPosition(reading.child(holder, "Position"), reading);
    };
    if (kind == "RelativeDistanceCondition")
        return DistanceCondition{reading.entity(element), readMetric(fields), readThreshold(fields)};
    if (kind == "DistanceCondition")
        return DistanceCondition{positionIn(element), readMetric(fields), readThreshold(fields)};
    if (kind == "ReachPositionCondition")
        return DistanceCondition{positionIn(element), {}, {Rule::LessOrEqual, fields.number("tolerance")}};
    if (kind == "TimeHeadwayCondition")
        return TimeHeadwayCondition{reading.entity(element), readMetric(fields), readThreshold(fields)};
    if (kind == "TimeToCollisionCondition") {
        const Element target = reading.child(element, "TimeToCollisionConditionTarget");
        const Element entity = target.child("EntityRef");
        return TimeToCollisionCondition{entity ? Target(reading.entity(entity)) : Target(positionIn(target)),
                                        readMetric(fields), readThreshold(fields)};
    }
    if (kind == "SpeedCondition" && !fields.has("direction"))
        return SpeedCondition{{}, readThreshold(fields)};
    if (kind == "RelativeSpeedCondition" && !fields.has("direction"))
        return SpeedCondition{reading.entity(element), readThreshold(fields)};
    if (kind == "TraveledDistanceCondition")
        return TraveledDistanceCondition{fields.number("value")};
    if (kind == "CollisionCondition" && element.child("EntityRef"))
        return CollisionCondition{reading.entity(element.child("EntityRef"))};
    reading.unsupported(element);
}

Condition readCondition(const Element &element, StoryElementId owner, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    Condition condition{.edge = fields.choice<Edge>("conditionEdge"),
                        .delay = fromSeconds(fields.number("delay"))};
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
