#include "core/openscenario/Reading.h"

#include <utility>

namespace twinlane::openscenario {

namespace {

constexpr std::size_t maxStoryElements = 20'000;

StoryElement &elementAt(StoryElementId id, const Reading &reading)
{
    return reading.state().scenario.elements[id.index()];
}

StoryElementId addElement(const Element &element, StoryLevel level, StoryElementId parent,
                          const Reading &reading)
{
    std::vector<StoryElement> &elements = reading.state().scenario.elements;
    if (elements.size() == maxStoryElements) {
        throw Refusal(Message("scenario.too-large", "the storyboard has more elements than the limit of %1"),
                      element.location(), {std::to_string(maxStoryElements)});
    }
    const StoryElementId id(elements.size());
    elements.push_back(
        {level, reading.scope().resolveOrKeep(element.value("name")), reading.originOf(element), parent});
    (parent ? elementAt(parent, reading).children : reading.state().scenario.init).push_back(id);
    return id;
}

int readExecutionCount(const Element &element, const Reading &reading)
{
    constexpr double most = 2e9;
    const bool isUnlimited = reading.state().profileBodies
                             && reading.scope().resolveOrKeep(element.value("maximumExecutionCount")) == "-1";
    return static_cast<int>(
        isUnlimited ? most : std::clamp(reading.fields(element).number("maximumExecutionCount"), 1.0, most));
}

void readTriggers(const Element &element, StoryElementId id, const Reading &reading)
{
    // Files write an empty start trigger where the schema demands one and they mean none.
    if (const Element start = element.child("StartTrigger"); start.firstChild())
        elementAt(id, reading).startTrigger = readTrigger(start, id, reading);
    elementAt(id, reading).stopTrigger = readTrigger(element.child("StopTrigger"), id, reading);
}

void setAction(StoryElementId id, const Element &category, const Reading &reading)
{
    Action action = readAction(category, reading);
    StoryElement &element = elementAt(id, reading);
    // openPASS starts its entities at their speeds, and takes the rate for their first acceleration.
    if (auto *speed = std::get_if<SpeedAction>(&action);
        speed && !element.parent && reading.state().profileBodies)
        speed->dynamics = {};
    element.isPrivate =
        category.name() == "PrivateAction" || std::holds_alternative<ControllerAction>(action);
    element.action = std::move(action);
}

void readEvent(const Element &element, StoryElementId maneuver, const Reading &reading)
{
    const StoryElementId id = addElement(element, StoryLevel::Event, maneuver, reading);
    elementAt(id, reading).priority = reading.fields(element).choice<Priority>("priority");
    elementAt(id, reading).maxExecutions = readExecutionCount(element, reading);
    for (const Element &action : element.children("Action"))
        setAction(addElement(action, StoryLevel::Action, id, reading),
                  action.firstChild() ? action.firstChild() : action, reading);
    readTriggers(element, id, reading);
}

void readManeuverGroup(const Element &element, StoryElementId act, const Reading &reading)
{
    const StoryElementId id = addElement(element, StoryLevel::ManeuverGroup, act, reading);
    StoryElement &group = elementAt(id, reading);
    group.maxExecutions = readExecutionCount(element, reading);
    group.actors = reading.entities(element.child("Actors"));
    group.selectsTriggeringEntities =
        reading.fields(element.child("Actors")).boolean("selectTriggeringEntities");
    for (const Element &child : element.children()) {
        if (child.name() != "Maneuver" && child.name() != "CatalogReference")
            continue;
        try {
            const Definition definition = reading.defineAs(child, "Maneuver");
            const Reading inner = reading.within(*definition.scope);
            const StoryElementId maneuver = addElement(definition.element, StoryLevel::Maneuver, id, inner);
            for (const Element &event : definition.element.children("Event"))
                readEvent(event, maneuver, inner);
        } catch (const GiveUp &) {
            continue; // The missing catalog entry is reported.
        }
    }
}

void readStory(const Element &element, const Reading &outer)
{
    const Scope scope(element, &outer.scope(), outer.problems());
    const Reading reading = outer.within(scope);
    const StoryElementId story = addElement(element, StoryLevel::Story, Scenario::storyboard, reading);
    for (const Element &actElement : element.children("Act")) {
        const StoryElementId act = addElement(actElement, StoryLevel::Act, story, reading);
        for (const Element &group : actElement.children("ManeuverGroup"))
            readManeuverGroup(group, act, reading);
        readTriggers(actElement, act, reading);
    }
}

void readInit(const Element &actions, const Reading &reading)
{
    for (const Element &element : actions.children()) {
        if (element.name() != "Private") {
            setAction(addElement(element, StoryLevel::Action, {}, reading), element, reading);
            continue;
        }
        try {
            const std::vector<AgentId> &actors = reading.members(element);
            for (const Element &action : element.children("PrivateAction")) {
                const StoryElementId id = addElement(action, StoryLevel::Action, {}, reading);
                elementAt(id, reading).actors = actors;
                setAction(id, action, reading);
            }
        } catch (const GiveUp &) {
            continue; // The unknown entity is reported.
        }
    }
}

/// Whether "Act::Event" names the element: its own name last, and before that those of its ancestors.
bool isNamed(const Scenario &scenario, StoryElementId id, std::string_view name)
{
    for (; id && name.ends_with(scenario[id].name); id = scenario[id].parent) {
        name.remove_suffix(scenario[id].name.size());
        if (!name.ends_with("::"))
            return name.empty();
        name.remove_suffix(2);
    }
    return false;
}

/// Names need only be unique within their parent, so the search widens from the element that asks.
StoryElementId findNearest(const Scenario &scenario, const StoryReference &reference, StoryElementId within,
                           StoryElementId searched)
{
    if (scenario[within].level == reference.level)
        return isNamed(scenario, within, reference.name) ? within : StoryElementId();
    for (const StoryElementId child : scenario[within].children) {
        if (const StoryElementId found =
                child == searched ? StoryElementId() : findNearest(scenario, reference, child, {}))
            return found;
    }
    return {};
}

bool holds(const Scenario &scenario, StoryElementId outer, StoryElementId inner)
{
    const StoryElementId parent = scenario[inner].parent;
    return parent && (parent == outer || holds(scenario, outer, parent));
}

void resolveStoryReferences(ReadState &state)
{
    for (const StoryReference &reference : state.storyReferences) {
        StoryElementId found;
        for (StoryElementId within = reference.owner, searched; within && !found;
             searched = std::exchange(within, state.scenario[within].parent))
            found = findNearest(state.scenario, reference, within, searched);
        Condition &condition = state.scenario.conditions[reference.condition.index()];
        if (found) {
            auto &test = std::get<StoryStateCondition>(condition.test);
            test.element = found;
            // An edge could not see what is true from the outset.
            test.isImmediate = condition.edge == Edge::None
                               && test.awaited == decltype(test.awaited)(Transition::Start)
                               && holds(state.scenario, found, reference.owner);
        } else {
            condition.test = Ignored{};
            state.problems.error(
                Message("scenario.unknown-element", "there is no %1 '%2', so the condition is never true"),
                reference.where, {std::string(nameOf(reference.level)), reference.name});
        }
    }
}

} // namespace

void readStoryboard(const Element &storyboard, const Reading &reading)
{
    elementAt(Scenario::storyboard, reading).origin = reading.originOf(storyboard);
    readInit(storyboard.child("Init").child("Actions"), reading);
    for (const Element &story : storyboard.children("Story"))
        readStory(story, reading);
    readTriggers(storyboard, Scenario::storyboard, reading);
    resolveStoryReferences(reading.state());
}

} // namespace twinlane::openscenario
