#include "core/authoring/Entities.h"

#include "core/authoring/Dialect.h"
#include "core/authoring/EntityXml.h"
#include "core/authoring/Parts.h"
#include "core/base/Text.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/world/Measure.h"

namespace twinlane::authoring {

namespace {

using xml::Element;

/// Inserts the child at the end of a path of elements, creating those that are missing.
void insertBelow(Change &change, Element parent, std::vector<std::string> path, const xml::NewElement &child)
{
    for (; !path.empty() && parent.child(path.front()); path.erase(path.begin()))
        parent = parent.child(path.front());
    change.add(parent, xml::insertChild(parent, xml::nested(path, child), openscenario::schema()));
}

xml::NewElement teleportAction(const xml::NewElement &position)
{
    return xml::nested({"PrivateAction", "TeleportAction", "Position"}, position);
}

/// Leaves alone, with its parameter, a number that is right already.
void updateNumber(Change &change, const Element &element, std::string_view attribute, double value,
                  int decimals = 3)
{
    const std::string text = formatRounded(value, decimals);
    if (formatRounded(parseFinite(Surroundings(element).valueOf(attribute)).value_or(0.0), decimals) != text)
        change.add(element, xml::setAttribute(element, attribute, text));
}

/// A distance along the road that is a parameter stays one: the parameter changes, as in the inspector.
void updateDistance(Change &change, const Element &element, std::string_view attribute, double value)
{
    Change plain;
    updateNumber(plain, element, attribute, value);
    const bool isParameter = !element.value(attribute).starts_with("${")
                             && governingParameter(element, attribute).value("parameterType") == "double";
    change.add(isParameter && !plain.isEmpty() ? setValue(element, attribute, formatRounded(value, 3))
                                               : plain);
}

void updateRoad(Change &change, const Element &position, const Road &road, double s)
{
    if (Surroundings(position).valueOf("roadId") != road.id)
        change.add(position, xml::setAttribute(position, "roadId", road.id));
    updateDistance(change, position, "s", s);
}

/// Returns false if the position's kind cannot express the place.
bool updatePosition(Change &change, const Element &position, const Project &project, const World &start,
                    const LanePlace &place)
{
    const RoadNetwork &network = *project.network;
    const std::optional<LaneTrack> track = trackAt(network, place);
    if (!track)
        return false;
    if (position.name() == "LanePosition") {
        updateRoad(change, position, network.road(place.road), place.s);
        updateNumber(change, position, "laneId", place.lane);
        updateNumber(change, position, "offset", place.offset);
        return true;
    }
    if (position.name() == "RoadPosition") {
        updateRoad(change, position, network.road(place.road), place.s);
        updateNumber(change, position, "t", lateralOf(network, *track));
        return true;
    }
    const AgentId anchor = project.scenario->findEntity(Surroundings(position).valueOf("entityRef"));
    if (position.name() != "RelativeLanePosition" || position.attribute("dsLane") || !anchor
        || start[anchor].place.road != place.road)
        return false;
    updateNumber(change, position, "dLane", lanesBetween(start[anchor].place.lane, place.lane));
    updateDistance(change, position, "ds", place.s - start[anchor].place.s);
    updateNumber(change, position, "offset", place.offset);
    return true;
}

/// For an entity that Init puts at a distance from another, whatever its position says.
bool updateGap(Change &change, const Element &gap, const Project &project, const World &start, AgentId entity,
               const LanePlace &place)
{
    const RoadNetwork &network = *project.network;
    const AgentId other = project.scenario->findEntity(Surroundings(gap).valueOf("entityRef"));
    const std::optional<LaneTrack> track = trackAt(network, place);
    if (!other || !start[other].track || !start[entity].track || !track)
        return false;
    const std::optional<RoadRelation> before = relate(network, *start[other].track, *start[entity].track);
    const std::optional<RoadRelation> after = relate(network, *start[other].track, *track);
    const bool isTimed = gap.attribute("timeGap").has_value();
    if (!before || !after)
        return false;
    const bool leads = before->ahead > 0.0;
    const double metresPerUnit = isTimed ? start[leads ? other : entity].speed : 1.0;
    if (metresPerUnit <= 0.0)
        return false;
    const std::string_view attribute = isTimed ? "timeGap" : "distance";
    const double growth = (after->ahead - before->ahead) * (leads ? 1 : -1) / metresPerUnit;
    updateNumber(change, gap, attribute,
                 std::max(parseFinite(Surroundings(gap).valueOf(attribute)).value_or(0.0) + growth, 0.0));
    return true;
}

void carryRoute(Change &change, const Element &assignment, const Project &project, const World &start,
                AgentId entity, const LanePlace &place)
{
    const Element first = assignment.child("Route").child("Waypoint").child("Position").child("LanePosition");
    const LanePlace &before = start[entity].place;
    const Surroundings values(first);
    if (first && project.network->findRoad(values.valueOf("roadId")) == before.road
        && std::abs(parseFinite(values.valueOf("s")).value_or(infinity) - before.s) < 0.5)
        updatePosition(change, first, project, start, {place.road, place.lane, place.s});
}

} // namespace

StartElements startOf(const Project &project, AgentId entity)
{
    StartElements start;
    const Element actions =
        project.documents.root(project.scenarioFile).child("Storyboard").child("Init").child("Actions");
    const Surroundings surroundings(actions);
    for (const Element &block : actions.children("Private")) {
        if (surroundings.resolveOrKeep(block.value("entityRef")) != (*project.scenario)[entity].name)
            continue;
        start.block = start.block ? start.block : block;
        for (const Element &action : block.children()) {
            if (const Element position = action.child("TeleportAction").child("Position").firstChild())
                start.position = position;
            if (const Element speed = action.child("LongitudinalAction")
                                          .child("SpeedAction")
                                          .child("SpeedActionTarget")
                                          .firstChild())
                start.speed = speed;
            if (const Element gap = action.child("LongitudinalAction").child("LongitudinalDistanceAction");
                gap && !gap.child("DynamicConstraints"))
                start.gap = gap;
            if (const Element route = action.child("RoutingAction").child("AssignRouteAction"))
                start.route = route;
        }
    }
    return start;
}

std::string freeEntityName(const Scenario &scenario, std::string_view stem)
{
    std::string name(stem);
    for (int number = 2; scenario.findEntity(name); ++number)
        name = std::string(stem) + std::to_string(number);
    return name;
}

Change addEntity(const Project &project, const Model &model, const std::string &name,
                 const xml::NewElement &position, double speed)
{
    const Element root = project.documents.root(project.scenarioFile);
    xml::NewElement start{"Private", {{"entityRef", name}}, {teleportAction(position)}};
    if (model.body.kind != AgentKind::Object)
        start.children.push_back(speedAction(formatRounded(speed, 6)));
    Change change;
    insertBelow(change, root, {"Entities"},
                {"ScenarioObject",
                 {{"name", name}},
                 {inDialect(definitionOf(model), project.scenario->minorVersion)}});
    insertBelow(change, root, {"Storyboard", "Init", "Actions"}, start);
    return change;
}

Change addEntity(const Project &project, AgentKind kind, const std::string &name, const LanePlace &place,
                 double speed)
{
    return addEntity(project, modelOf(kind), name, lanePosition(*project.network, place), speed);
}

Change moveEntity(const Project &project, const World &start, AgentId entity, const LanePlace &place)
{
    const StartElements elements = startOf(project, entity);
    const Element &position = elements.position;
    if (!position)
        return addToInit(project, entity, teleportAction(lanePosition(*project.network, place)));
    Change change;
    carryRoute(change, elements.route, project, start, entity, place);
    if (elements.gap && updateGap(change, elements.gap, project, start, entity, place)
        && place.lane == start[entity].place.lane
        && std::abs(place.offset - start[entity].place.offset) < 1e-3)
        return change;
    if (updatePosition(change, position, project, start, place))
        return change;

    xml::NewElement replacement = lanePosition(*project.network, place);
    if (start[entity].present
        && !start[entity].followsLane) { // One that faces across the road goes on doing so.
        replacement.children.push_back(
            {"Orientation", {{"type", "absolute"}, {"h", formatRounded(start[entity].pose.heading, 4)}}});
    }
    change.add(position, xml::replaceElement(position, replacement));
    return change;
}

Change addToInit(const Project &project, AgentId entity, const xml::NewElement &action)
{
    requireModernScenario(project);
    Change change;
    if (const Element block = startOf(project, entity).block) {
        insertBelow(change, block, {}, action);
    } else {
        insertBelow(change, project.documents.root(project.scenarioFile), {"Storyboard", "Init", "Actions"},
                    {"Private", {{"entityRef", (*project.scenario)[entity].name}}, {action}});
    }
    return change;
}

Change addStartSpeed(const Project &project, AgentId entity, const std::string &speed)
{
    const Element root = project.documents.root(project.scenarioFile);
    const xml::Field &field = *openscenario::schema().kindNamed("AbsoluteTargetSpeed").field("value");
    if (const std::optional<Problem> problem = field.check(Surroundings(root).resolve(speed)))
        throw Refusal(*problem);
    return addToInit(project, entity, speedAction(speed));
}

} // namespace twinlane::authoring
