#include "core/openpass/ReadModels.h"

#include "core/base/Text.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/openscenario/Reading.h"

namespace twinlane::openpass {

using xml::Element;

namespace {

Body legacyBodyOf(const Element &entry, Problems &problems)
{
    const xml::ReadContext context{&schema(), &problems};
    const xml::Fields center(entry.child("BoundingBox").child("Center"), context);
    const xml::Fields size(entry.child("BoundingBox").child("Dimension"), context);
    const xml::Fields limits(entry.child("Performance"), context);
    const xml::Fields front(entry.child("Axles").child("Front"), context);
    Body body{.kind = entry.name() == "Pedestrian" ? AgentKind::Pedestrian : AgentKind::Car,
              .box = {{center.number("x"), center.number("y"), center.number("z")},
                      size.number("length"),
                      size.number("width"),
                      size.number("height")},
              .performance = {.maxSpeed = limits.optionalNumber("maxSpeed").value_or(infinity),
                              .maxDeceleration = limits.optionalNumber("maxDeceleration").value_or(infinity)},
              .mass =
                  limits.optionalNumber("mass").value_or(parseFinite(entry.value("mass")).value_or(1500.0)),
              .wheelbase = std::max(front.number("positionX"), 0.1)};
    body.maxSteering =
        front.number("maxSteering") > 0.0 ? std::min(front.number("maxSteering"), 1.5) : body.maxSteering;
    for (const AgentKind kind :
         {AgentKind::Van, AgentKind::Truck, AgentKind::Bus, AgentKind::Motorbike, AgentKind::Bicycle})
        body.kind = entry.value("category") == nameOf(kind) ? kind : body.kind;
    return body;
}

} // namespace

void readModels(const Element &root, Profiles &profiles, Problems &problems)
{
    const RoadNetwork network;
    const openscenario::Catalogs catalogs;
    openscenario::ReadState state{network, catalogs, problems};
    for (const Element &entry : root.child("Catalog").children()) {
        if (entry.name() != "Vehicle" && entry.name() != "Pedestrian")
            continue;
        const openscenario::Scope scope(entry, nullptr, problems);
        Settings properties;
        for (const Element &element : entry.descendants()) {
            if (element.name() == "Property" || element.name() == "Parameter")
                properties.put(
                    {std::string(element.value("name")), scope.resolveOrKeep(element.value("value"))});
            else if (element.name() == "Rear" || element.name() == "RearAxle")
                properties.put({"WheelDiameter", scope.resolveOrKeep(element.value("wheelDiameter"))});
        }
        try {
            profiles.models.emplace(entry.value("name"),
                                    VehicleModel::of(isLegacy(root)
                                                         ? legacyBodyOf(entry, problems)
                                                         : openscenario::readBody(entry, {state, scope}),
                                                     properties));
        } catch (const openscenario::GiveUp &) {
            continue; // The reason is reported.
        }
    }
}

} // namespace twinlane::openpass
