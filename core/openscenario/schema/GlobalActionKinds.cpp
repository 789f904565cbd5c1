#include "core/openscenario/schema/Kinds.h"

namespace twinlane::openscenario {

Kinds globalActionKinds()
{
    const Slot setOrModify = oneOf({"SetAction", "ModifyAction"});
    const Field state = text("state").like("on;off;off");
    return {
        {"GlobalAction",
         {},
         {oneOf({"EnvironmentAction",
                 "EntityAction",
                 "InfrastructureAction",
                 "TrafficAction",
                 {"VariableAction", 2},
                 {"ParameterAction", 0, 1},
                 {"SetMonitorAction", 3}})}},
        {"UserDefinedAction", {}, {one("CustomCommandAction")}},
        {.name = "CustomCommandAction", .fields = {text("type")}, .holdsText = true},
        {"EntityAction", {entityRef()}, {oneOf({"DeleteEntityAction", "AddEntityAction"})}},
        {"AddEntityAction", {}, {one("Position")}},
        {"DeleteEntityAction"},
        {"ParameterAction", {text("parameterRef", Reference::Parameter)}, {setOrModify}},
        {"VariableAction", {text("variableRef", Reference::Variable)}, {setOrModify}},
        {"SetAction", {text("value").like("1")}},
        {"ModifyAction", {}, {one("Rule")}},
        {"Rule", {}, {oneOf({"AddValue", "MultiplyByValue"})}},
        {"AddValue", {number("value").like("1")}},
        {"MultiplyByValue", {number("value").like("2")}},
        {"SetMonitorAction", {text("monitorRef", Reference::Monitor), flag("value").like("true")}},
        {"InfrastructureAction", {}, {one("TrafficSignalAction")}},
        {"TrafficSignalAction", {}, {oneOf({"TrafficSignalStateAction", "TrafficSignalControllerAction"})}},
        {"TrafficSignalStateAction", {text("name", Reference::Signal), state}},
        {"TrafficSignalControllerAction",
         {text("trafficSignalControllerRef", Reference::SignalController),
          text("phase", Reference::SignalPhase)}},
        {"TrafficSignals", {}, {any("TrafficSignalController")}},
        {"TrafficSignalController",
         {declaring(Reference::SignalController), seconds("delay").notNegative().orElse("0"),
          text("reference", Reference::SignalController).optional()},
         {any("Phase")}},
        {"Phase",
         {declaring(Reference::SignalPhase), seconds("duration").notNegative().like("20")},
         {any("TrafficSignalState"), maybe("TrafficSignalGroupState").from(3)}},
        {"TrafficSignalState", {text("trafficSignalId", Reference::Signal), state}},
        {"TrafficSignalGroupState", {state}},
    };
}

Kinds environmentKinds()
{
    const auto early = [](const char *name) { return maybe(name).demanded(0); };
    return {
        {"EnvironmentAction", {}, {inlineOrCatalog("Environment")}},
        {"Environment",
         {entryName()},
         {maybe("ParameterDeclarations"), early("TimeOfDay"), early("Weather"), early("RoadCondition")}},
        {"TimeOfDay", {flag("animation"), dateTime("dateTime")}},
        {"Weather",
         {words("fractionalCloudCover", {"zeroOktas", "oneOktas", "twoOktas", "threeOktas", "fourOktas",
                                         "fiveOktas", "sixOktas", "sevenOktas", "eightOktas", "nineOktas"})
              .optional()
              .from(2),
          choice("cloudState", {{"free", 0}, {"cloudy", 4}, {"overcast", 8}, {"rainy", 8}, {"skyOff", 0}})
              .until(1)
              .demanded(0),
          limit("temperature", Quantity::Temperature).from(1).like("288"),
          limit("atmosphericPressure", Quantity::Pressure).from(1).like("101300")},
         {early("Sun"), early("Fog"), early("Precipitation"), maybe("Wind").from(1),
          maybe("DomeImage").from(2)}},
        {"Sun",
         {radians("azimuth").like("3.14"), radians("elevation").like("0.9"),
          limit("illuminance", Quantity::Illuminance).from(3).like("100000"),
          limit("intensity", Quantity::Illuminance).until(2).demanded(2).like("100000")}},
        {"Fog", {limit("visualRange", Quantity::Length).demanded().like("10000")}, {maybe("BoundingBox")}},
        {"Precipitation",
         {words("precipitationType", {"dry", "rain", "snow"}).orElse("dry").demanded(),
          limit("precipitationIntensity", Quantity::Rainfall).from(1),
          limit("intensity", Quantity::None).until(0).demanded(0)}},
        {"Wind", {radians("direction"), number("speed", Quantity::LateralSpeed)}},
        {"DomeImage", {radians("azimuthOffset").optional()}, {one("DomeFile")}},
        {"RoadCondition",
         {number("frictionScaleFactor").notNegative().orElse("1").demanded(),
          words("wetness", {"dry", "moist", "wetWithPuddles", "lowFlooded", "highFlooded"})
              .optional()
              .from(2)},
         {maybe("Properties")}},
    };
}

Kinds trafficKinds()
{
    const auto size = [](std::string_view name) { return metres(name).within(0, 1e6); };
    const auto rate = [] { return number("rate", Quantity::Frequency).within(0, 1e4).like("0.2"); };
    const auto count = [](std::string_view name) { return integer(name).notNegative().like("20"); };
    const Slot traffic = oneOf({{"TrafficDistribution", 3}, {"TrafficDefinition", 0, 2}});
    return {
        {"TrafficAction",
         {text("trafficName", Reference::Traffic).optional().from(1)},
         {oneOf({"TrafficSwarmAction",
                 "TrafficSourceAction",
                 "TrafficSinkAction",
                 {"TrafficAreaAction", 3},
                 {"TrafficStopAction", 1}})}},
        {"TrafficSourceAction",
         {size("radius").like("10"), rate(), speed("speed").optional().from(2).like("10"),
          speed("velocity").until(1)},
         {one("Position"), traffic}},
        {"TrafficSinkAction",
         {size("radius").like("10"), rate().optional()},
         {one("Position"), maybe("TrafficDefinition").until(2)}},
        {"TrafficSwarmAction",
         {count("numberOfVehicles"), size("semiMajorAxis").like("300"), size("semiMinorAxis").like("150"),
          size("innerRadius").like("40"), metres("offset"), speed("velocity").until(1)},
         {one("CentralObject"), traffic, maybe("InitialSpeedRange").from(3),
          maybe("DirectionOfTravelDistribution").from(2)}},
        {"CentralObject", {entityRef()}},
        {"InitialSpeedRange", {speed("lowerLimit").like("10"), speed("upperLimit").like("15")}},
        {"DirectionOfTravelDistribution",
         {number("same").notNegative().like("1"), number("opposite").notNegative().like("1")}},
        {"TrafficAreaAction",
         {count("numberOfEntities"), flag("continuous")},
         {one("TrafficDistribution"), one("TrafficArea")}},
        {"TrafficArea", {}, {oneOf({"Polygon", repeated("RoadRange")})}},
        {"Polygon", {}, {some("Position", 3)}},
        {"RoadRange", {metres("length").notNegative().optional().like("100")}, {some("RoadCursor", 2)}},
        {"RoadCursor", {text("roadId", Reference::Road), metres("s").orElse("0")}, {any("Lane")}},
        {"Lane", {integer("id").like("-1")}},
        {"TrafficStopAction"},
        {"TrafficDefinition",
         {text("name").demanded()},
         {one("VehicleCategoryDistribution"), maybe("VehicleRoleDistribution").from(3),
          one("ControllerDistribution")}},
        {"VehicleCategoryDistribution", {}, {some("VehicleCategoryDistributionEntry")}},
        {"VehicleCategoryDistributionEntry", {vehicleCategory("category"), weight()}},
        {"VehicleRoleDistribution", {}, {some("VehicleRoleDistributionEntry")}},
        {"VehicleRoleDistributionEntry", {role().demanded(), weight()}},
        {"ControllerDistribution", {}, {some("ControllerDistributionEntry")}},
        {"ControllerDistributionEntry", {weight()}, {inlineOrCatalog("Controller")}},
        {"TrafficDistribution", {}, {some("TrafficDistributionEntry")}},
        {"TrafficDistributionEntry", {weight()}, {one("EntityDistribution"), maybe("Properties")}},
        {"EntityDistribution", {}, {some("EntityDistributionEntry")}},
        {"EntityDistributionEntry", {weight()}, {one("ScenarioObjectTemplate")}},
    };
}

} // namespace twinlane::openscenario
