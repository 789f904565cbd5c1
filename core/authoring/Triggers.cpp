#include "core/authoring/Triggers.h"

#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "core/openscenario/OpenScenarioSchema.h"

namespace twinlane::authoring {

namespace {

using openscenario::schema;
using xml::Element;
using xml::NewElement;

NewElement conditionOf(const std::string &name, NewElement content)
{
    return {"Condition", {{"name", name}, {"delay", "0"}, {"conditionEdge", "none"}}, {std::move(content)}};
}

NewElement clockAt(Time time, int version)
{
    return xml::nested({"ByValueCondition"}, {"SimulationTimeCondition",
                                              {{"value", formatRounded(toSeconds(time), 3)},
                                               {"rule", version == 0 ? "greaterThan" : "greaterOrEqual"}}});
}

/// Waits for the end of an action: the last that is written before the owner, or else any other.
NewElement afterAnAction(const Proposer &proposer, const Element &owner)
{
    Element chosen;
    for (const Element &action : proposer.root().child("Storyboard").descendants("Action")) {
        if (action.parent() != owner
            && (!chosen || action.begin() < owner.begin() || owner.name() != "Event"))
            chosen = action;
    }
    NewElement content = proposer.blank(
        "Condition", std::array<std::string, 2>{"ByValueCondition", "StoryboardElementStateCondition"});
    adjust(
        content, "StoryboardElementStateCondition",
        {{"storyboardElementType", "action"}, {"storyboardElementRef", std::string(chosen.value("name"))}});
    return content;
}

/// The gap that the two have now, in the direction in which it is changing.
void proposeGap(NewElement &test, const Agent &from, const Agent &to, int version)
{
    adjust(test, test.name,
           {{"freespace", "true"},
            {"relativeDistanceType", version == 0 ? "cartesianDistance" : "euclidianDistance"}});
    if (!from.present || !to.present)
        return;
    const Vec2 apart = (to.pose.toWorld(to.body.box.center) - from.pose.toWorld(from.body.box.center)).xy();
    const double gap = apart.length() - (from.body.box.length + to.body.box.length) / 2;
    const bool widens = (to.velocity() - from.velocity()).dot(apart) > 0.1 * apart.length();
    adjust(test, test.name,
           {{"rule", widens ? "greaterThan" : "lessThan"}, {"value", formatRounded(std::max(gap, 2.0), 0)}});
}

/// It is the counterpart that comes near the subject, or reaches a place: the ego sets the others off.
NewElement byEntity(const Proposer &proposer, const std::string &kind)
{
    NewElement content =
        proposer.blank("Condition", std::array<std::string, 3>{"ByEntityCondition", "EntityCondition", kind});
    NewElement &test = *partOf(content, kind);
    const bool hasTwo = schema().kindNamed(kind).field("entityRef") || partOf(test, "EntityRef");
    const bool isCounterparts =
        proposer.counterpart() && proposer.subject().index() > 0 && (hasTwo || partOf(test, "Position"));
    const AgentId who = isCounterparts ? proposer.counterpart() : proposer.subject();
    const AgentId other = isCounterparts ? proposer.subject() : proposer.counterpart();
    adjust(*partOf(content, "TriggeringEntities"), "EntityRef", {{"entityRef", proposer.nameOf(who)}});
    if (hasTwo)
        adjust(test, partOf(test, "EntityRef") ? "EntityRef" : kind, {{"entityRef", proposer.nameOf(other)}});
    if (NewElement *position = partOf(test, "Position"))
        position->children = {proposer.placeAhead(who, 5.0)};
    if (kind == "RelativeDistanceCondition")
        proposeGap(test, proposer.agent(who), proposer.agent(other), proposer.version());
    else if (kind == "TimeHeadwayCondition" || kind == "TimeToCollisionCondition")
        adjust(test, kind, {{"freespace", "true"}});
    else if (kind == "SpeedCondition")
        adjust(test, kind,
               {{"value",
                 formatRounded(std::max(std::ceil(proposer.agent(who).speed * 0.36) - 1, 0.0) / 0.36, 6)}});
    return content;
}

/// A child for a <Condition> in one of the owner's triggers, and the declarations that it needs.
NewElement contentFor(Change &change, const Proposer &proposer, const Element &owner, std::string_view kind)
{
    NewElement content;
    if (kind == "SimulationTimeCondition")
        content = clockAt(proposer.time(), proposer.version());
    else if (kind == "StoryboardElementStateCondition")
        content = afterAnAction(proposer, owner);
    else if (schema().kindNamed("EntityCondition").slotOf(kind))
        content = byEntity(proposer, std::string(kind));
    else
        content =
            proposer.blank("Condition", std::array<std::string, 2>{"ByValueCondition", std::string(kind)});
    proposer.provideFor(change, "Condition", content);
    return content;
}

} // namespace

Element testOf(const Element &condition)
{
    const Element byEntity = condition.child("ByEntityCondition");
    return (byEntity ? byEntity.child("EntityCondition") : condition.child("ByValueCondition")).firstChild();
}

Element triggerOwnerOf(Element element)
{
    const auto hasTriggers = [](std::string_view name) {
        return name == "Event" || name == "Act" || name == "Storyboard";
    };
    const Element start = element;
    Element below;
    for (; element && !hasTriggers(element.name()); element = element.parent())
        below = element;
    return !below || (below == start && below.name() == "Action") || below.name().ends_with("Trigger")
               ? element
               : Element();
}

std::vector<std::string_view> conditionKinds(int minorVersion, bool areByEntity)
{
    return schema()
        .kindNamed(areByEntity ? "EntityCondition" : "ByValueCondition")
        .children.front()
        .offeredIn(minorVersion);
}

NewElement clockTrigger(const std::string &name, Time time, int minorVersion)
{
    return xml::nested({name, "ConditionGroup"}, conditionOf("Condition", clockAt(time, minorVersion)));
}

Change changeCondition(const Proposer &proposer, const Element &condition, std::string_view kind)
{
    Change change;
    const NewElement content = contentFor(change, proposer, triggerOwnerOf(condition), kind);
    change.add(condition, condition.firstChild() ? xml::replaceElement(condition.firstChild(), content)
                                                 : xml::insertChild(condition, content, schema()));
    return change;
}

Change addCondition(const Proposer &proposer, const Element &group, std::string_view kind)
{
    Change change;
    const NewElement condition = conditionOf(proposer.freeName("Condition"),
                                             contentFor(change, proposer, triggerOwnerOf(group), kind));
    change.add(group, xml::insertChild(group, condition, schema()));
    return change;
}

Change addConditionGroup(const Proposer &proposer, const Element &owner, const std::string &trigger,
                         std::string_view kind)
{
    Change change;
    const NewElement group =
        xml::nested({"ConditionGroup"},
                    conditionOf(proposer.freeName("Condition"), contentFor(change, proposer, owner, kind)));
    change.add(owner, owner.child(trigger)
                          ? xml::insertChild(owner.child(trigger), group, schema())
                          : xml::insertChild(owner, xml::nested({trigger}, group), schema()));
    return change;
}

Change removeCondition(const Element &condition, int minorVersion)
{
    const Element group = condition.parent();
    const Element trigger = group.parent();
    const xml::Slot *slot = schema().kindOf(trigger.parent())->slotOf(trigger.name());
    const bool isDemanded = slot && slot->leastIn(minorVersion) > 0;
    Change change;
    if (group.children().size() > 1)
        change.add(condition, xml::removeElement(condition));
    else if (trigger.children().size() > 1 || (isDemanded && trigger.name() == "StopTrigger"))
        change.add(group, xml::removeElement(group));
    else if (isDemanded)
        change.add(trigger, xml::replaceElement(trigger, clockTrigger("StartTrigger", {}, minorVersion)));
    else
        change.add(trigger, xml::removeElement(trigger));
    return change;
}

Change toggleTriggeringEntity(const Element &entities, const std::string &name)
{
    const std::vector<Element> references = entities.children("EntityRef");
    const auto own = std::ranges::find(references, name, [](const Element &reference) {
        return Surroundings(reference).valueOf("entityRef");
    });
    Change change;
    if (own == references.end())
        change.add(entities, xml::insertChild(entities, {"EntityRef", {{"entityRef", name}}}, schema()));
    else if (references.size() > 1)
        change.add(entities, xml::removeElement(*own));
    return change;
}

} // namespace twinlane::authoring
