#include "core/openscenario/schema/Kinds.h"

namespace twinlane::openscenario {

Kinds entityKinds()
{
    using enum AgentKind;
    const auto extent = [](std::string_view name) { return metres(name).within(0, 1e4); };
    const auto shift = [](std::string_view name) { return metres(name).within(-1e4, 1e4).orElse("0"); };
    const auto mass = [] { return number("mass", Quantity::Mass).notNegative().optional(); };
    const auto objectType = [](std::string_view name) {
        return choice(name, {{"vehicle", Car},
                             {"pedestrian", Pedestrian},
                             {"miscellaneous", Object},
                             {"external", Object, 1}});
    };
    const Field model = text("model3d", Reference::File).optional().from(1);
    const Slot parameters = maybe("ParameterDeclarations");
    const Slot properties = maybe("Properties").demanded(2);
    const std::vector<Slot> object{
        oneOf({"Vehicle", "Pedestrian", "MiscObject", "CatalogReference", {"ExternalObjectReference", 1}}),
        maybeOneOf({{"ObjectController", 0, 1}, repeated({"ObjectController", 2})})};
    const std::vector<Field> axle{radians("maxSteering").orElse("0").demanded(),
                                  extent("wheelDiameter").demanded().like("0.65"),
                                  extent("trackWidth").demanded().like("1.55"), shift("positionX").demanded(),
                                  shift("positionZ").demanded().like("0.325")};
    return {
        {"Entities", {}, {"ScenarioObject", "EntitySelection"}},
        {"ScenarioObject", {declaring(Reference::Entity)}, object},
        {"ScenarioObjectTemplate", {}, object},
        {"EntitySelection", {declaring(Reference::Entity)}, {one("Members")}},
        {"Members", {}, {oneOf({repeated("EntityRef"), repeated("ByType")})}},
        {"Members/ByType", {objectType("objectType")}},
        {"CollisionCondition/ByType", {objectType("type")}},
        {"EntityRef", {entityRef()}},
        {"Vehicle",
         {entryName(), vehicleCategory("vehicleCategory"), mass().from(1).like("1500"), role(), model},
         {parameters, one("BoundingBox"), one("Performance"), one("Axles"), properties,
          maybe("TrailerHitch").from(3), maybe("TrailerCoupler").from(3), maybe("Trailer").from(3)}},
        {"Pedestrian",
         {entryName(),
          choice("pedestrianCategory",
                 {{"pedestrian", Pedestrian}, {"wheelchair", Wheelchair}, {"animal", Animal}})
              .orElse("pedestrian")
              .demanded(),
          mass().demanded().like("75"), role(), text("model").until(0).demanded(0), model},
         {parameters, one("BoundingBox"), properties}},
        {"MiscObject",
         {entryName(),
          words("miscObjectCategory", {"obstacle", "barrier", "building", "crosswalk", "gantry",
                                       "parkingSpace", "patch", "pole", "railing", "roadMark", "soundBarrier",
                                       "streetLamp", "trafficIsland", "tree", "vegetation", "wind", "none"})
              .demanded(),
          mass().demanded().like("10"), model},
         {parameters, one("BoundingBox"), properties}},
        {"ExternalObjectReference", {text("name")}},
        {"BoundingBox", {}, {one("Center"), one("Dimensions")}},
        {"Center", {shift("x").demanded(), shift("y").demanded(), shift("z").demanded().like("0.5")}},
        {"Dimensions", {extent("length").like("1"), extent("width").like("1"), extent("height").like("1")}},
        {"Performance",
         {limit("maxSpeed", Quantity::Speed).demanded().like("60"),
          limit("maxAcceleration", Quantity::Acceleration).demanded().like("5"),
          limit("maxDeceleration", Quantity::Acceleration).demanded().like("10"),
          limit("maxAccelerationRate", Quantity::Jerk).from(2).like("10"),
          limit("maxDecelerationRate", Quantity::Jerk).from(2).like("20")}},
        {"Axles", {}, {maybe("FrontAxle").demanded(2), one("RearAxle"), any("AdditionalAxle")}},
        {"FrontAxle", axle},
        {"RearAxle", axle},
        {"AdditionalAxle", axle},
        {"TrailerHitch", {shift("dx").demanded().like("-1"), shift("dz")}},
        {"TrailerCoupler", {shift("dx").demanded().like("3"), shift("dz")}},
        {"Vehicle/Trailer", {}, {oneOf({"TrailerRef", "Trailer"})}},
        {"Trailer/Trailer", {declaring(Reference::Entity)}, object},
        {"TrailerRef", {entityRef()}},
        {"ObjectController",
         {declaring(Reference::Controller).optional().from(3)},
         {inlineOrCatalog("Controller")}},
        {"Controller",
         {entryName(), words("controllerType", {"movement", "lateral", "longitudinal", "appearance",
                                                "lighting", "animation", "all"})
                           .optional()
                           .from(2)},
         {parameters, properties}},
    };
}

} // namespace twinlane::openscenario
