#include "core/authoring/Ways.h"

#include "core/authoring/Dialect.h"
#include "core/authoring/Entities.h"
#include "core/authoring/EntityXml.h"
#include "core/authoring/Parts.h"
#include "core/base/Text.h"
#include "core/openscenario/OpenScenarioSchema.h"

#include <span>

namespace twinlane::authoring {

namespace {

using xml::Element;
using xml::NewElement;

/// The elements whose entityRef says who carries out the action.
std::vector<Element> actorsOf(Element action)
{
    while (action && action.name() != "Private" && action.name() != "ManeuverGroup")
        action = action.parent();
    return action.name() == "Private" ? std::vector{action} : action.child("Actors").children("EntityRef");
}

std::optional<double> timeOf(const Element &point)
{
    return parseFinite(Surroundings(point).valueOf("time"));
}

Change addStory(const Project &project, AgentId entity, Time time, const std::vector<NewElement> &actions)
{
    requireModernScenario(project);
    const Element storyboard = project.documents.root(project.scenarioFile).child("Storyboard");
    const std::string &actor = (*project.scenario)[entity].name;
    const std::vector<Element> parts = storyboard.descendants();
    std::string suffix;
    const auto hasSuffix = [&suffix](const Element &part) { return part.value("name").ends_with(suffix); };
    for (std::size_t n = storyboard.children("Story").size() + 1;
         suffix.empty() || std::ranges::any_of(parts, hasSuffix); ++n)
        suffix = ' ' + std::to_string(n);
    NewElement event{"Event", {{"name", "Event" + suffix}, {"priority", "parallel"}}};
    for (const NewElement &action : actions) {
        std::vector<std::string> holders{"PrivateAction"};
        if (action.name != "SynchronizeAction")
            holders.emplace_back(action.name == "SpeedAction" ? "LongitudinalAction" : "RoutingAction");
        event.children.push_back({"Action",
                                  {{"name", (action.name == "SynchronizeAction"   ? "Meet"
                                             : action.name == "SpeedAction"       ? "Speed"
                                             : action.name == "AssignRouteAction" ? "Route"
                                                                                  : "Trajectory")
                                                + suffix}},
                                  {xml::nested(holders, action)}});
    }
    event.children.push_back(xml::nested(
        {"StartTrigger", "ConditionGroup"},
        {"Condition",
         {{"name", "Time"}, {"delay", "0"}, {"conditionEdge", "none"}},
         {xml::nested({"ByValueCondition"},
                      {"SimulationTimeCondition",
                       {{"value", formatRounded(toSeconds(time), 3)}, {"rule", "greaterOrEqual"}}})}}));
    const NewElement group{
        "ManeuverGroup",
        {{"name", "Group" + suffix}, {"maximumExecutionCount", "1"}},
        {{"Actors", {{"selectTriggeringEntities", "false"}}, {{"EntityRef", {{"entityRef", actor}}}}},
         {"Maneuver", {{"name", "Maneuver" + suffix}}, {event}}}};
    const NewElement story{
        "Story", {{"name", "Story" + suffix}}, {{"Act", {{"name", "Act" + suffix}}, {group}}}};
    Change change;
    change.add(storyboard, xml::insertChild(storyboard, inDialect(story, project.scenario->minorVersion),
                                            openscenario::schema()));
    return change;
}

} // namespace

std::vector<Element> actionsOf(const Project &project, AgentId entity, std::string_view kind)
{
    std::vector<Element> actions = project.documents.root(project.scenarioFile).descendants(kind);
    std::erase_if(actions, [&](const Element &action) {
        return std::ranges::none_of(actorsOf(action), [&](const Element &actor) {
            return Surroundings(actor).valueOf("entityRef") == (*project.scenario)[entity].name;
        });
    });
    return actions;
}

std::optional<Time> beginningOf(const History &history, const Element &element)
{
    const ElementRef inner = refTo(element);
    for (const ActionSpan &span : history.actionSpans()) {
        const ElementRef &action = history.scenario()[span.action].origin.element;
        if (action.file == inner.file && inner.path.starts_with(action.path + '/'))
            return span.begin;
    }
    return std::nullopt;
}

Element wayOf(const Project &project, const Element &action)
{
    const Element holder = action.child("TrajectoryRef") ? action.child("TrajectoryRef") : action;
    const Element reference = holder.child("CatalogReference");
    if (!reference)
        return holder.child("Route") ? holder.child("Route") : holder.child("Trajectory");
    if (reference.child("ParameterAssignments").firstChild())
        return {};
    const Surroundings values(reference);
    return project.catalogs.find(values.valueOf("catalogName"), values.valueOf("entryName"));
}

std::vector<Element> positionsOf(const Element &way)
{
    const Element shape = way.name() == "Route" ? way : way.child("Shape").firstChild();
    std::vector<Element> positions;
    for (const Element &part : shape.name() == "Clothoid" ? std::vector{shape} : shape.children()) {
        for (const std::string_view name : {"Position", "PositionStart"}) {
            if (part.child(name))
                positions.push_back(part.child(name));
        }
    }
    return positions;
}

Change setRoute(const Project &project, AgentId entity, const std::vector<LanePlace> &waypoints)
{
    NewElement route{"Route", {{"name", (*project.scenario)[entity].name + " route"}, {"closed", "false"}}};
    for (const LanePlace &place : waypoints)
        route.children.push_back({"Waypoint",
                                  {{"routeStrategy", "shortest"}},
                                  {xml::nested({"Position"}, lanePosition(*project.network, place))}});
    const NewElement action = xml::nested({"AssignRouteAction"}, route);
    const Element before = startOf(project, entity).route;
    if (!before)
        return addToInit(project, entity, xml::nested({"PrivateAction", "RoutingAction"}, action));
    Change change;
    change.add(before, xml::replaceElement(before, action));
    return change;
}

NewElement followTrajectory(const std::string &entity, const std::vector<Vec3> &points,
                            std::optional<double> speed)
{
    NewElement polyline{"Polyline"};
    double distance = 0.0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        NewElement position{"RelativeObjectPosition", {{"entityRef", entity}, {"dx", "0"}, {"dy", "0"}}};
        if (i > 0) {
            distance += (points[i] - points[i - 1]).xy().length();
            position = worldPosition(points[i]);
        }
        polyline.children.push_back({"Vertex", {}, {xml::nested({"Position"}, position)}});
        if (speed)
            polyline.children.back().attributes.emplace_back("time", formatRounded(distance / *speed, 2));
    }
    const NewElement timing{"Timing",
                            {{"domainAbsoluteRelative", "relative"}, {"scale", "1"}, {"offset", "0"}}};
    return {"FollowTrajectoryAction",
            {},
            {xml::nested({"TrajectoryRef"}, {"Trajectory",
                                             {{"name", entity + " trajectory"}, {"closed", "false"}},
                                             {xml::nested({"Shape"}, polyline)}}),
             xml::nested({"TimeReference"}, speed ? timing : NewElement{"None"}),
             {"TrajectoryFollowingMode", {{"followingMode", "position"}}}}};
}

Change startActions(const Project &project, const History &history, AgentId entity, Time time,
                    const std::vector<NewElement> &actions)
{
    Change change;
    std::vector<NewElement> added;
    for (const NewElement &modern : actions) {
        const NewElement action = inDialect(modern, project.scenario->minorVersion);
        const std::vector<Element> own = actionsOf(project, entity, action.name);
        const auto before = std::ranges::find_if(own, [&](const Element &other) {
            // Version 1.0 can only wait for a time to have passed, which takes a step longer.
            const std::optional<Time> begin = beginningOf(history, other);
            return actorsOf(other).size() == 1 && begin && *begin >= time
                   && *begin <= time + project.settings.step;
        });
        if (before == own.end())
            added.push_back(action);
        else
            change.add(*before, xml::replaceElement(*before, action));
    }
    if (!added.empty())
        change.add(addStory(project, entity, time, added));
    return change;
}

Change retime(const Element &point, double time, bool shiftsLater)
{
    constexpr double leastInterval = 0.01;
    const std::vector<Element> all = point.parent().children(point.name());
    const auto own = std::ranges::find(all, point);
    const std::span later(std::next(own), all.end());
    shiftsLater = shiftsLater && std::ranges::all_of(later, [](const Element &other) {
                      return parseFinite(other.value("time")).has_value();
                  });
    if (!shiftsLater && !later.empty())
        time = std::min(time, timeOf(later.front()).value_or(infinity) - leastInterval);
    time = std::max(time, own == all.begin() ? 0.0 : timeOf(*std::prev(own)).value_or(0.0) + leastInterval);

    Change change = setValue(point, "time", formatRounded(time, 3));
    const double shift = time - timeOf(point).value_or(time);
    for (std::size_t i = 0; shiftsLater && shift != 0.0 && i < later.size(); ++i)
        change.add(later[i],
                   xml::setAttribute(later[i], "time",
                                     formatRounded(parseFinite(later[i].value("time")).value() + shift, 6)));
    return change;
}

} // namespace twinlane::authoring
