#include "core/openscenario/Reading.h"

namespace twinlane::openscenario {

namespace {

Body readBody(const Element &element, const Reading &reading)
{
    Body body;
    if (element.name() == "Vehicle")
        body.kind = reading.fields(element).choice<AgentKind>("vehicleCategory");
    else if (element.name() == "Pedestrian")
        body.kind = reading.fields(element).choice<AgentKind>("pedestrianCategory");
    else if (element.name() == "MiscObject")
        body.kind = AgentKind::Object;
    else
        reading.unsupported(element);

    const Element box = reading.child(element, "BoundingBox");
    const Fields center = reading.fields(box.child("Center"));
    const Fields size = reading.fields(reading.child(box, "Dimensions"));
    body.box = {{center.number("x"), center.number("y"), center.number("z")},
                size.number("length"),
                size.number("width"),
                size.number("height")};
    body.performance = readLimits(reading.fields(element.child("Performance")));
    if (element.child("Trailer").firstChild())
        reading.ignoreDefinition(element.child("Trailer"));
    return body;
}

} // namespace

Performance readLimits(const Fields &fields)
{
    const auto limit = [&](std::string_view name) { return fields.optionalNumber(name).value_or(infinity); };
    return {limit("maxSpeed"), limit("maxAcceleration"), limit("maxDeceleration")};
}

Entity readEntity(const Element &scenarioObject, const Reading &reading)
{
    Entity entity{reading.fields(scenarioObject).text("name"), {}, reading.originOf(scenarioObject)};
    try {
        std::vector<Element> parts = scenarioObject.children();
        std::erase_if(parts, [](const Element &part) { return part.name() == "ObjectController"; });
        const Definition definition =
            reading.define(parts.empty() ? reading.child(scenarioObject, "Vehicle") : parts.front());
        entity.body = readBody(definition.element, reading.within(*definition.scope));
    } catch (const GiveUp &) {
        entity.body = {AgentKind::Object, {{0.0, 0.0, 0.5}, 1.0, 1.0, 1.0}}; // Shows where it would be.
    }
    for (const Element &controller : scenarioObject.children("ObjectController"))
        warnOfController(controller, reading);
    return entity;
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
