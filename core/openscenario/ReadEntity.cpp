#include "core/openscenario/ActionReaders.h"
#include "core/openscenario/ReadOpenScenario.h"

namespace twinlane::openscenario {

namespace {

/// A vehicle's <TrailerRef>, whose entity may come later in the file.
struct Coupling {
    AgentId tractor;
    std::string trailer;
    SourceLocation where;
};

void readChassis(const Element &vehicle, const Reading &reading, Body &body)
{
    const Fields front = reading.fields(vehicle.child("Axles").child("FrontAxle"));
    const double wheelbase = front.number("positionX")
                             - reading.fields(vehicle.child("Axles").child("RearAxle")).number("positionX");
    body.wheelbase = wheelbase > 0.1 ? wheelbase : std::max(body.box.length * 0.6, 0.1);
    if (const double steering = front.number("maxSteering"); steering > 0.0 && steering < pi / 2)
        body.maxSteering = steering;
    body.hitch = reading.fields(vehicle.child("TrailerHitch")).optionalNumber("dx");
    body.coupler = reading.fields(vehicle.child("TrailerCoupler")).optionalNumber("dx");
}

Definition definitionOf(const Element &object, const Reading &reading)
{
    std::vector<Element> parts = object.children();
    std::erase_if(parts, [](const Element &part) { return part.name() == "ObjectController"; });
    return reading.define(parts.empty() ? reading.child(object, "Vehicle") : parts.front());
}

/// Makes the entity the road's object of that name or id.
void adoptRoadObject(const Element &reference, const Reading &reading, Entity &entity)
{
    const std::string name = reading.fields(reference).text("name");
    const SharedList<Road> &roads = reading.state().network.roads();
    for (std::size_t i = 0; i < roads.size(); ++i) {
        for (const RoadObject &object : roads[i].objects) {
            if (object.id != name && object.name != name)
                continue;
            const ObjectExtent &size = object.extent;
            entity.body = {AgentKind::Object,
                           {{0.0, 0.0, size.height / 2},
                            std::max(size.length, 2 * size.radius),
                            std::max(size.width, 2 * size.radius),
                            size.height}};
            entity.fixedPosition = {
                RoadPosition{RoadId(i), std::clamp(object.s, 0.0, roads[i].length), size.t},
                Attitude{.h = object.hdg, .relative = true}};
            return;
        }
    }
    reading.problems().warning(Message("scenario.unknown-object", "the road has no object '%1'"),
                               reference.location(), {name});
    throw GiveUp();
}

/// Adds it with the trailers that it defines. Returns null if it is left out.
AgentId addEntity(const Element &object, const std::string &name, const Reading &reading,
                  std::vector<Coupling> &couplings)
{
    ReadState &state = reading.state();
    const AgentId id(state.scenario.entities.size());
    if (id.index() == maxEntities) {
        throw Refusal(Message("scenario.too-many-entities", "there are more entities than the limit of %1"),
                      object.location(), {std::to_string(maxEntities)});
    }
    if (!state.entitiesByName.emplace(name, std::vector{id}).second) {
        state.problems.error(
            Message("scenario.duplicate-entity", "a second entity is named '%1', and is left out"),
            object.location(), {name});
        return {};
    }
    // Until it has a body, a box shows where it is.
    state.scenario.entities.push_back(
        {name, {AgentKind::Object, {{0.0, 0.0, 0.5}, 1.0, 1.0, 1.0}}, reading.originOf(object)});
    for (const Element &controller : object.children("ObjectController"))
        warnOfController(controller, reading);
    try {
        if (const Element external = object.child("ExternalObjectReference")) {
            adoptRoadObject(external, reading, state.scenario.entities.back());
            return id;
        }
        if (const Element reference = object.child("CatalogReference"); reference && state.profileBodies) {
            const Fields names = reading.fields(reference);
            if (const std::optional<Body> body =
                    (*state.profileBodies)(names.text("catalogName"), names.text("entryName"))) {
                state.scenario.entities.back().body = *body;
                return id;
            }
        }
        const Definition definition = definitionOf(object, reading);
        const Reading inner = reading.within(*definition.scope);
        state.scenario.entities.back().body = readBody(definition.element, inner);
        const Element holder = definition.element.child("Trailer");
        if (const Element reference = holder.child("TrailerRef"))
            couplings.push_back({id, inner.fields(reference).text("entityRef"), object.location()});
        if (const Element trailer = holder.child("Trailer")) {
            // Several vehicles may come from one catalog entry, and each has a trailer of its own.
            const std::string own = inner.fields(trailer).text("name");
            const AgentId added = addEntity(
                trailer, state.entitiesByName.contains(own) ? name + '/' + own : own, inner, couplings);
            state.scenario.entities[id.index()].trailer = added;
        }
    } catch (const GiveUp &) {
        return id; // The reason is reported.
    }
    return id;
}

void addSelection(const Element &selection, const Reading &reading)
{
    const Element members = selection.child("Members");
    std::vector<AgentId> entities = reading.entities(members);
    for (const Element &type : members.children("ByType"))
        std::ranges::copy(reading.entitiesLike(reading.fields(type).choice<AgentKind>("objectType")),
                          std::back_inserter(entities));
    const std::string name = reading.fields(selection).text("name");
    if (!reading.state().entitiesByName.emplace(name, std::move(entities)).second) {
        reading.problems().error(
            Message("scenario.duplicate-entity", "a second entity is named '%1', and is left out"),
            selection.location(), {name});
    }
}

/// Each after the selections that it names, wherever those stand. What is left over in the end is a cycle.
void addSelections(std::vector<Element> selections, const Reading &reading)
{
    constexpr int deepestNesting = 32;
    const auto isKnown = [&](const Element &member) {
        return reading.state().entitiesByName.contains(reading.fields(member).text("entityRef"));
    };
    for (int depth = deepestNesting; depth >= 0; --depth) {
        std::vector<Element> later;
        for (const Element &selection : selections) {
            if (depth == 0 || std::ranges::all_of(selection.child("Members").children("EntityRef"), isKnown))
                addSelection(selection, reading);
            else
                later.push_back(selection);
        }
        selections = std::move(later);
    }
}

} // namespace

Performance readLimits(const Fields &fields)
{
    const auto limit = [&](std::string_view name) { return fields.optionalNumber(name).value_or(infinity); };
    return {limit("maxSpeed"), limit("maxAcceleration"), limit("maxDeceleration"),
            limit("maxAccelerationRate"), limit("maxDecelerationRate")};
}

Body readBody(const Element &element, const Reading &reading)
{
    Body body;
    if (element.name() == "Vehicle") {
        body.kind = reading.fields(element).choice<AgentKind>("vehicleCategory");
    } else if (element.name() == "Pedestrian") {
        body.kind = reading.fields(element).choice<AgentKind>("pedestrianCategory");
    } else if (element.name() == "MiscObject") {
        body.kind = AgentKind::Object;
    } else {
        reading.problems().error(
            Message("scenario.not-an-entity", "a <%1> is not a vehicle, a pedestrian or an object"),
            element.location(), {std::string(element.name())});
        throw GiveUp();
    }

    const Element box = reading.child(element, "BoundingBox");
    const Fields center = reading.fields(box.child("Center"));
    const Fields size = reading.fields(reading.child(box, "Dimensions"));
    body.box = {{center.number("x"), center.number("y"), center.number("z")},
                size.number("length"),
                size.number("width"),
                size.number("height")};
    body.performance = readLimits(reading.fields(element.child("Performance")));
    body.mass = reading.fields(element).optionalNumber("mass").value_or(body.mass);
    readChassis(element, reading, body);
    return body;
}

Body readBodyOf(const Element &object, const Reading &reading)
{
    const Definition definition = definitionOf(object, reading);
    return readBody(definition.element, reading.within(*definition.scope));
}

void readEntities(const Element &entities, const Reading &reading)
{
    ReadState &state = reading.state();
    std::vector<Coupling> couplings;
    for (const Element &object : entities.children("ScenarioObject"))
        addEntity(object, reading.fields(object).text("name"), reading, couplings);
    for (const Coupling &coupling : couplings) {
        if (const AgentId trailer = state.scenario.findEntity(coupling.trailer))
            state.scenario.entities[coupling.tractor.index()].trailer = trailer;
        else if (!coupling.trailer.empty())
            state.problems.error(
                Message("scenario.unknown-entity", "there is no entity '%1', so <%2> is ignored"),
                coupling.where, {coupling.trailer, "TrailerRef"});
    }
    addSelections(entities.children("EntitySelection"), reading);
}

Action readPresence(const Element &element, const Reading &reading)
{
    const Element adding = element.child("AddEntityAction");
    if (!adding)
        std::ignore = reading.child(element, "DeleteEntityAction");
    // openPASS means the maneuver group's actors by an empty name.
    Element group = reading.state().profileBodies && element.value("entityRef").empty() ? element : Element();
    while (group && group.name() != "ManeuverGroup")
        group = group.parent();
    return PresenceAction{group ? reading.entities(group.child("Actors")) : reading.members(element),
                          adding ? std::optional(readPositionIn(adding, reading)) : std::nullopt};
}

void warnOfController(const Element &holder, const Reading &reading)
{
    for (const Element &controller : holder.children()) {
        const std::string_view name =
            controller.value(controller.name() == "CatalogReference" ? "entryName" : "name");
        reading.problems().warning(
            Message("scenario.unknown-controller",
                    "the controller '%1' is not known to Twinlane, and is treated as absent"),
            controller.location(), {reading.scope().resolveOrKeep(name)});
    }
}

} // namespace twinlane::openscenario
