#include "core/openscenario/schema/Kinds.h"

namespace twinlane::openscenario {

namespace {

Field valueType(std::string_view name)
{
    using enum ParameterType;
    return choice(name, {{"double", Number},
                         {"int", Integer, 2},
                         {"integer", Integer, 0, 1},
                         {"unsignedInt", Unsigned},
                         {"unsignedShort", Unsigned},
                         {"boolean", Boolean},
                         {"string", Text},
                         {"dateTime", Text}})
        .demanded();
}

} // namespace

Kinds fileKinds()
{
    const Field file = text("filepath", Reference::File).demanded().like("");
    const Field value = text("value").like("0");
    Kinds kinds{
        {"OpenSCENARIO",
         {},
         {one("FileHeader"), maybe("ParameterDeclarations"), maybe("VariableDeclarations").from(2),
          maybe("MonitorDeclarations").from(3), one("CatalogLocations"), one("RoadNetwork"), one("Entities"),
          one("Storyboard")}},
        {.name = "OpenSCENARIO", .children = {one("FileHeader"), one("Catalog")}, .marker = "Catalog"},
        {.name = "OpenSCENARIO",
         .children = {one("FileHeader"), one("ParameterValueDistribution").from(1)},
         .marker = "ParameterValueDistribution"},
        {"FileHeader",
         {text("description").demanded(), text("author").demanded(), dateTime("date"),
          integer("revMajor").notNegative().orElse("1").demanded(),
          integer("revMinor").notNegative().orElse("0").demanded()},
         {maybe("License").from(1), maybe("Properties").from(2)}},
        {.name = "License",
         .fields = {text("name"), text("resource").optional(), text("spdxId").optional()},
         .holdsText = true},
        {"Properties", {}, {any("Property"), any("File"), any("CustomContent").from(2)}},
        {"Property", {text("name"), text("value")}},
        {.name = "CustomContent", .holdsText = true},
        {"ParameterDeclarations", {}, {any("ParameterDeclaration")}},
        {"ParameterDeclaration",
         {declaring(Reference::Parameter), valueType("parameterType"), value},
         {any("ConstraintGroup").from(1)}},
        {"ConstraintGroup", {}, {some("ValueConstraint")}},
        {"ValueConstraint", {rule(), value}},
        {"VariableDeclarations", {}, {any("VariableDeclaration")}},
        {"VariableDeclaration", {declaring(Reference::Variable), valueType("variableType"), value}},
        {"MonitorDeclarations", {}, {any("MonitorDeclaration")}},
        {"MonitorDeclaration", {declaring(Reference::Monitor), flag("value")}},
        {"Catalog",
         {declaring(Reference::Catalog).demanded()},
         {"Vehicle", "Controller", "Pedestrian", "MiscObject", "Environment", "Maneuver", "Trajectory",
          "Route"}},
        {"CatalogReference",
         {text("catalogName", Reference::Catalog), text("entryName", Reference::CatalogEntry)},
         {maybe("ParameterAssignments")}},
        {"ParameterAssignments", {}, {any("ParameterAssignment")}},
        {"ParameterAssignment", {text("parameterRef", Reference::Parameter), value}},
        {"Directory", {text("path", Reference::Folder).like(".")}},
        {"LogicFile", {file}},
        {"SceneGraphFile", {file}},
        {"ScenarioFile", {file}},
        {"DomeFile", {file}},
        {"File", {file}},
        {"RoadNetwork",
         {},
         {maybe("LogicFile"), maybe("SceneGraphFile"), maybe("TrafficSignals"), maybe("UsedArea").from(1)}},
        {"UsedArea", {}, {some("Position", 2)}},
    };
    xml::ElementKind locations{"CatalogLocations"};
    for (const char *name : {"VehicleCatalog", "ControllerCatalog", "PedestrianCatalog", "MiscObjectCatalog",
                             "EnvironmentCatalog", "ManeuverCatalog", "TrajectoryCatalog", "RouteCatalog"}) {
        locations.children.push_back(maybe(name));
        kinds.push_back({name, {}, {one("Directory")}});
    }
    kinds.push_back(std::move(locations));
    return kinds;
}

Kinds distributionKinds()
{
    const Field parameter = text("parameterName", Reference::Parameter);
    const std::vector<Field> moments{number("expectedValue"), number("variance").notNegative().like("1")};
    return {
        {"ParameterValueDistribution", {}, {one("ScenarioFile"), oneOf({"Deterministic", "Stochastic"})}},
        {"Deterministic",
         {},
         {"DeterministicMultiParameterDistribution", "DeterministicSingleParameterDistribution"}},
        {"DeterministicMultiParameterDistribution", {}, {one("ValueSetDistribution")}},
        {"ValueSetDistribution", {}, {some("ParameterValueSet")}},
        {"ParameterValueSet", {}, {some("ParameterAssignment")}},
        {"DeterministicSingleParameterDistribution",
         {parameter},
         {oneOf({"DistributionSet", "DistributionRange", "UserDefinedDistribution"})}},
        {"DistributionSet", {}, {some("Element")}},
        {"DistributionSet/Element", {text("value")}},
        {"DistributionRange", {number("stepWidth").like("1")}, {one("Range")}},
        {"Range", {number("lowerLimit"), number("upperLimit").like("1")}},
        {.name = "UserDefinedDistribution", .fields = {text("type")}, .holdsText = true},
        {"Stochastic",
         {integer("numberOfTestRuns").within(0, std::numeric_limits<std::uint32_t>::max()).like("10"),
          number("randomSeed").optional()},
         {some("StochasticDistribution")}},
        {"StochasticDistribution",
         {parameter},
         {oneOf({"UniformDistribution",
                 "NormalDistribution",
                 {"LogNormalDistribution", 3},
                 "PoissonDistribution",
                 "Histogram",
                 "ProbabilityDistributionSet",
                 "UserDefinedDistribution"})}},
        {"UniformDistribution", {}, {one("Range")}},
        {"NormalDistribution", moments, {maybe("Range")}},
        {"LogNormalDistribution", moments, {maybe("Range")}},
        {"PoissonDistribution", {number("expectedValue").notNegative()}, {maybe("Range")}},
        {"Histogram", {}, {some("Bin")}},
        {"Bin", {weight()}, {one("Range")}},
        {"ProbabilityDistributionSet", {}, {some("Element")}},
        {"ProbabilityDistributionSet/Element", {text("value"), weight()}},
    };
}

} // namespace twinlane::openscenario
