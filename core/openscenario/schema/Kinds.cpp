#include "core/openscenario/schema/Kinds.h"

namespace twinlane::openscenario {

Field entityRef(std::string_view name)
{
    return text(name, Reference::Entity);
}

Field speed(std::string_view name)
{
    return number(name, Quantity::Speed).within(-1e4, 1e4);
}

Field limit(std::string_view name, Quantity quantity)
{
    return number(name, quantity).within(0, std::numeric_limits<double>::max()).optional();
}

Field flag(std::string_view name)
{
    return boolean(name).orElse("false").demanded();
}

Field entryName()
{
    return declaring(Reference::CatalogEntry).demanded();
}

Field weight()
{
    return number("weight").notNegative().orElse("1").demanded();
}

Field dateTime(std::string_view name)
{
    return text(name).demanded().like("2025-06-21T12:00:00");
}

Field rule()
{
    using enum Rule;
    return choice("rule", {{"greaterThan", Greater},
                           {"greaterOrEqual", GreaterOrEqual, 1},
                           {"lessThan", Less},
                           {"lessOrEqual", LessOrEqual, 1},
                           {"equalTo", Equal},
                           {"notEqualTo", NotEqual, 1}});
}

Field coordinateSystem()
{
    using enum CoordinateSystem;
    return choice("coordinateSystem", {{"entity", Entity},
                                       {"road", Road},
                                       {"lane", Lane},
                                       {"trajectory", Trajectory},
                                       {"world", World, 3}})
        .optional()
        .from(1);
}

Field vehicleCategory(std::string_view name)
{
    using enum AgentKind;
    return choice(name, {{"car", Car},
                         {"van", Van},
                         {"truck", Truck},
                         {"bus", Bus},
                         {"motorbike", Motorbike},
                         {"bicycle", Bicycle},
                         {"trailer", Trailer},
                         {"semitrailer", Trailer},
                         {"tram", Tram},
                         {"train", Train}})
        .orElse("car")
        .demanded();
}

Field role()
{
    return words("role", {"none", "civil", "ambulance", "fire", "police", "military", "publicTransport",
                          "roadAssistance"})
        .optional()
        .from(3);
}

Slot inlineOrCatalog(const char *name)
{
    return oneOf({name, "CatalogReference"});
}

Slot positions()
{
    return oneOf({"WorldPosition",
                  "LanePosition",
                  "RoadPosition",
                  "RelativeLanePosition",
                  "RelativeRoadPosition",
                  "RelativeObjectPosition",
                  "RelativeWorldPosition",
                  "RoutePosition",
                  {"TrajectoryPosition", 1},
                  {"GeoPosition", 1}});
}

} // namespace twinlane::openscenario
