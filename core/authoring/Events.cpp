#include "core/authoring/Events.h"

#include "core/authoring/Triggers.h"
#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "core/openscenario/OpenScenarioSchema.h"

namespace twinlane::authoring {

namespace {

using xml::Element;
using xml::NewElement;

double numberIn(const Element &element, std::string_view attribute, double otherwise = 0.0)
{
    return parseFinite(Surroundings(element).valueOf(attribute)).value_or(otherwise);
}

/// The <SimulationTimeCondition> that is all there is to a trigger, if it waits for its time to come.
Element clockOf(const Element &trigger)
{
    const std::vector<Element> conditions = trigger.descendants("Condition");
    const Element clock =
        conditions.size() == 1 ? conditions.front().firstChild().child("SimulationTimeCondition") : Element();
    return clock && !Surroundings(clock).valueOf("rule").starts_with("less") ? clock : Element();
}

/// Whether the act runs from the start until its events are done.
bool isOpen(const Element &act)
{
    const Element clock = clockOf(act.child("StartTrigger"));
    const bool startsAtOnce =
        !act.child("StartTrigger")
        || (clock && numberIn(clock, "value") + numberIn(clock.parent().parent(), "delay") <= 0.0);
    return startsAtOnce && !act.child("StopTrigger").firstChild();
}

/// An empty name stands for no actors.
bool isFor(const Element &group, const std::string &actor)
{
    const Element actors = group.child("Actors");
    const std::vector<Element> references = actors.children();
    if (!actors || numberIn(group, "maximumExecutionCount", 1.0) != 1.0
        || xml::parseBoolean(Surroundings(actors).valueOf("selectTriggeringEntities")).value_or(true))
        return false;
    return actor.empty()
               ? references.empty()
               : references.size() == 1 && Surroundings(references.front()).valueOf("entityRef") == actor;
}

/// The innermost element that can take a new event for the actor, if need be within new ones.
Element homeFor(const Element &storyboard, const std::string &actor)
{
    Element home = storyboard.child("Story") ? storyboard.child("Story") : storyboard;
    for (const Element &act : storyboard.descendants("Act")) {
        if (!isOpen(act))
            continue;
        home = home.name() == "Act" ? home : act;
        for (const Element &group : act.children("ManeuverGroup")) {
            if (!isFor(group, actor))
                continue;
            // An event that overrides would stop the new one, and one that skips would wait for it.
            for (const Element &maneuver : group.children("Maneuver")) {
                if (std::ranges::all_of(maneuver.children("Event"), [](const Element &event) {
                        return event.value("priority") == "parallel";
                    }))
                    return maneuver;
            }
            return group;
        }
    }
    return home;
}

/// An attribute that grows with the duration to some power.
struct Pace {
    Element element;
    std::string_view attribute;
    double power = 1.0;
    bool isDuration = false; ///< It is the whole of it, in seconds.
};

std::vector<Pace> pacesOf(const Element &action)
{
    std::vector<Pace> paces;
    for (const Element &element : action.descendants()) {
        const std::string_view name = element.name();
        if (name == "SpeedActionDynamics" || name == "LaneChangeActionDynamics") {
            const std::string dimension = Surroundings(element).valueOf("dynamicsDimension");
            if (Surroundings(element).valueOf("dynamicsShape") != "step")
                paces.push_back({element, "value", dimension == "rate" ? -1.0 : 1.0, dimension == "time"});
        } else if (name == "LaneOffsetActionDynamics") {
            paces.push_back({element, "maxLateralAcc", -2.0});
        } else if (name == "SpeedProfileEntry") {
            paces.push_back({element, "time"});
        } else if (name == "Timing"
                   && Surroundings(element).valueOf("domainAbsoluteRelative") == "relative") {
            paces.push_back({element, "scale"});
        } else if (name == "LightStateAction" || name == "AnimationAction") {
            paces.push_back(
                {element, name == "AnimationAction" ? "animationDuration" : "transitionTime", 1.0, true});
        }
    }
    std::erase_if(paces, [](const Pace &pace) { return numberIn(pace.element, pace.attribute) == 0.0; });
    return paces;
}

} // namespace

Change addEvent(const Proposer &proposer, const std::string &name, const NewElement &content)
{
    const std::string actor =
        content.name == "PrivateAction" ? proposer.nameOf(proposer.subject()) : std::string();
    const std::string owner = actor.empty() ? "Global" : actor;
    const auto named = [&](const std::string &stem) {
        return std::pair<std::string, std::string>("name", proposer.freeName(stem));
    };
    const auto startAt = [&](Time time) { return clockTrigger("StartTrigger", time, proposer.version()); };
    const Element home = homeFor(proposer.root().child("Storyboard"), actor);

    NewElement part{"Event",
                    {named(name + " event"), {"priority", "parallel"}},
                    {{"Action", {{"name", name}}, {content}}, startAt(proposer.time())}};
    const auto fits = [&] { return openscenario::schema().kindOf(home)->slotOf(part.name) != nullptr; };
    if (!fits())
        part = {"Maneuver", {named(owner + " maneuver")}, {part}};
    if (!fits()) {
        NewElement actors{"Actors", {{"selectTriggeringEntities", "false"}}};
        if (!actor.empty())
            actors.children.push_back({"EntityRef", {{"entityRef", actor}}});
        part = {"ManeuverGroup", {named(owner + " group"), {"maximumExecutionCount", "1"}}, {actors, part}};
    }
    if (!fits())
        part = {"Act", {named("Act")}, {part, startAt({})}};
    if (!fits())
        part = {"Story", {named("Story")}, {part}};

    Change change;
    proposer.provideFor(change, "Action", content);
    change.add(home, xml::insertChild(home, part, openscenario::schema()));
    return change;
}

Change retimeEvent(const Project &project, const Element &action, Time from, Time to)
{
    const Element event = action.parent();
    const Element trigger = event.child("StartTrigger");
    Change change;
    if (!trigger) {
        change.add(event,
                   xml::insertChild(event, clockTrigger("StartTrigger", to, project.scenario->minorVersion),
                                    openscenario::schema()));
        return change;
    }
    if (const Element clock = clockOf(trigger)) {
        const Element condition = clock.parent().parent();
        const double seconds = std::max(toSeconds(to) - numberIn(condition, "delay"), 0.0);
        change = setValue(clock, "value", formatRounded(seconds, 3));
        if (seconds == 0.0
            && condition.value("conditionEdge") == "rising") // What holds from the start never rises.
            change.add(setText(condition, "conditionEdge", "none"));
        return change;
    }

    // Shifting every condition by as much shifts the whole trigger.
    std::vector<std::pair<Element, std::string_view>> times;
    double shift = toSeconds(to - from);
    for (const Element &condition : trigger.descendants("Condition")) {
        const Element clock = condition.firstChild().child("SimulationTimeCondition");
        times.emplace_back(clock ? clock : condition, clock ? "value" : "delay");
        shift = clock ? shift : std::max(shift, -numberIn(condition, "delay"));
    }
    if (shift == 0.0 && to != from)
        throw Refusal(
            Message("edit.no-earlier",
                    "'%1' starts as soon as its condition is met, so change that to start it earlier"),
            action.location(), {Surroundings(action).valueOf("name")});
    for (const auto &[element, attribute] : times)
        change.add(setValue(element, attribute, formatRounded(numberIn(element, attribute) + shift, 3)));
    return change;
}

bool hasDuration(const Element &action)
{
    return !pacesOf(action).empty();
}

Change stretch(const Element &action, Time from, Time to)
{
    Change change;
    for (const Pace &pace : pacesOf(action)) {
        const double scaled =
            numberIn(pace.element, pace.attribute) * std::pow(toSeconds(to) / toSeconds(from), pace.power);
        const double value = pace.isDuration ? toSeconds(to) : scaled;
        change.add(
            setValue(pace.element, pace.attribute, formatRounded(value, std::abs(value) < 1.0 ? 5 : 3)));
    }
    return change;
}

} // namespace twinlane::authoring
