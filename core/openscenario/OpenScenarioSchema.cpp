#include "core/openscenario/OpenScenarioSchema.h"

#include "core/scenario/Scenario.h"

namespace twinlane::openscenario {

namespace {

using namespace xml::fields;
using xml::ElementKind;
using xml::Field;
using xml::Quantity;
using xml::Reference;

Field entityRef()
{
    return text("entityRef", Reference::Entity);
}

Field speed(std::string_view name)
{
    return number(name, Quantity::Speed).within(-1e4, 1e4);
}

Field limit(std::string_view name, Quantity quantity)
{
    return number(name, quantity).within(0, std::numeric_limits<double>::max()).optional();
}

Field count(std::string_view name)
{
    return integer(name).within(0, std::numeric_limits<std::uint32_t>::max()).orElse("1");
}

Field flag(std::string_view name)
{
    return boolean(name).orElse("false");
}

Field rule()
{
    using enum Rule;
    return choice("rule", {{"equalTo", Equal},
                           {"notEqualTo", NotEqual, 1},
                           {"greaterThan", Greater},
                           {"greaterOrEqual", GreaterOrEqual, 1},
                           {"lessThan", Less},
                           {"lessOrEqual", LessOrEqual, 1}});
}

Field shape()
{
    using enum Shape;
    return choice("dynamicsShape",
                  {{"step", Step}, {"linear", Linear}, {"cubic", Cubic}, {"sinusoidal", Sinusoidal}});
}

Field coordinateSystem()
{
    using enum CoordinateSystem;
    return choice("coordinateSystem", {{"entity", Entity},
                                       {"road", Road},
                                       {"lane", Road},
                                       {"trajectory", Road},
                                       {"world", World, 3}})
        .optional()
        .from(1);
}

Field relativeOrAbsolute(std::string_view name)
{
    return choice(name, {{"absolute", false}, {"relative", true}});
}

/// A condition that measures a distance, with its own fields first.
std::vector<Field> measuring(std::vector<Field> own)
{
    using enum DistanceType;
    own.insert(own.end(), {flag("freespace"),
                           choice("relativeDistanceType", {{"longitudinal", Longitudinal},
                                                           {"lateral", Lateral},
                                                           {"cartesianDistance", Euclidean},
                                                           {"euclidianDistance", Euclidean, 1}})
                               .optional(),
                           coordinateSystem(), boolean("alongRoute").optional()});
    return own;
}

Quantity quantityOfDynamics(const xml::Element &dynamics)
{
    const std::string_view dimension = dynamics.value("dynamicsDimension");
    if (dimension == "rate")
        return dynamics.name() == "SpeedActionDynamics" ? Quantity::Acceleration : Quantity::LateralSpeed;
    return dimension == "distance" ? Quantity::Length : Quantity::Duration;
}

Quantity quantityOfRelativeSpeed(const xml::Element &target)
{
    return target.value("speedTargetValueType") == "factor" ? Quantity::None : Quantity::Speed;
}

std::vector<ElementKind> fileKinds()
{
    using enum ParameterType;
    const Field type = choice("parameterType", {{"double", Number},
                                                {"integer", Integer},
                                                {"int", Integer, 2},
                                                {"unsignedInt", Unsigned},
                                                {"unsignedShort", Unsigned},
                                                {"boolean", Boolean},
                                                {"string", Text},
                                                {"dateTime", Text}})
                           .optional();
    return {
        {"OpenSCENARIO",
         {},
         {"FileHeader", "ParameterDeclarations", "VariableDeclarations", "MonitorDeclarations",
          "CatalogLocations", "RoadNetwork", "Entities", "Storyboard"}},
        {"FileHeader",
         {text("description").optional(), text("author").optional(), integer("revMajor").orElse("1"),
          integer("revMinor").orElse("0")}},
        {"ParameterDeclaration", {text("name"), type, text("value")}},
        {"ValueConstraint", {rule(), text("value")}},
        {"ParameterAssignment", {text("parameterRef", Reference::Parameter), text("value")}},
        {"CatalogReference", {text("catalogName"), text("entryName", Reference::CatalogEntry)}},
        {"Directory", {text("path", Reference::Folder)}},
        {"LogicFile", {text("filepath", Reference::File).optional()}},
        {"SceneGraphFile", {text("filepath", Reference::File).optional()}},
        {"File", {text("filepath", Reference::File).optional()}},
        {"RoadNetwork", {}, {"LogicFile", "SceneGraphFile", "TrafficSignals", "UsedArea"}},
    };
}

std::vector<ElementKind> entityKinds()
{
    using enum AgentKind;
    const auto extent = [](std::string_view name) { return metres(name).within(0, 1e4); };
    const auto shift = [](std::string_view name) { return metres(name).within(-1e4, 1e4).orElse("0"); };
    const Field mass = number("mass", Quantity::Mass).notNegative().optional();
    return {
        {"Entities", {}, {"ScenarioObject", "EntitySelection"}},
        {"ScenarioObject", {text("name")}},
        {"Vehicle",
         {text("name").optional(), mass,
          choice("vehicleCategory", {{"car", Car},
                                     {"van", Van},
                                     {"truck", Truck},
                                     {"bus", Bus},
                                     {"motorbike", Motorbike},
                                     {"bicycle", Bicycle},
                                     {"trailer", Trailer},
                                     {"semitrailer", Trailer},
                                     {"tram", Tram},
                                     {"train", Train}})
              .orElse("car")}},
        {"Pedestrian",
         {text("name").optional(), mass,
          choice("pedestrianCategory",
                 {{"pedestrian", Pedestrian}, {"wheelchair", Wheelchair}, {"animal", Animal}})
              .orElse("pedestrian")}},
        {"MiscObject", {text("name").optional(), mass}},
        {"Center", {shift("x"), shift("y"), shift("z")}},
        {"Dimensions", {extent("length"), extent("width"), extent("height")}},
        {"Performance",
         {limit("maxSpeed", Quantity::Speed), limit("maxAcceleration", Quantity::Acceleration),
          limit("maxDeceleration", Quantity::Acceleration)}},
        {"EntityRef", {entityRef()}},
    };
}

std::vector<ElementKind> positionKinds()
{
    const auto angle = [](std::string_view name) { return radians(name).orElse("0"); };
    const auto delta = [](std::string_view name) { return metres(name).orElse("0"); };
    const Field road = text("roadId", Reference::Road);
    return {
        {"WorldPosition",
         {metres("x"), metres("y"), metres("z").optional(), angle("h"), angle("p"), angle("r")}},
        {"RelativeWorldPosition", {entityRef(), delta("dx"), delta("dy"), delta("dz")}},
        {"RelativeObjectPosition", {entityRef(), delta("dx"), delta("dy"), delta("dz")}},
        {"RoadPosition", {road, metres("s"), delta("t")}},
        {"RelativeRoadPosition", {entityRef(), delta("ds"), delta("dt")}},
        {"LanePosition", {road, integer("laneId"), metres("s"), delta("offset")}},
        {"RelativeLanePosition",
         {entityRef(), integer("dLane"), metres("ds").optional(), metres("dsLane").optional().from(1),
          delta("offset")}},
        {"Orientation", {relativeOrAbsolute("type").optional(), angle("h"), angle("p"), angle("r")}},
    };
}

std::vector<ElementKind> actionKinds()
{
    const std::vector<Field> dynamics{shape(),
                                      choice("dynamicsDimension", {{"time", Dimension::Duration},
                                                                   {"distance", Dimension::OverDistance},
                                                                   {"rate", Dimension::Rate}}),
                                      number("value").measuring(quantityOfDynamics)};
    const Field displacement = choice("displacement", {{"any", Displacement::Any},
                                                       {"trailingReferencedEntity", Displacement::Trailing},
                                                       {"leadingReferencedEntity", Displacement::Leading}})
                                   .optional()
                                   .from(1);
    return {
        {"SpeedActionDynamics", dynamics},
        {"AbsoluteTargetSpeed", {speed("value")}},
        {"RelativeTargetSpeed",
         {entityRef(), speed("value").measuring(quantityOfRelativeSpeed),
          choice("speedTargetValueType", {{"delta", false}, {"factor", true}}), flag("continuous")}},
        {"LongitudinalDistanceAction",
         {entityRef(), metres("distance").optional(), seconds("timeGap").within(-1e4, 1e4).optional(),
          flag("freespace"), flag("continuous"), displacement, coordinateSystem()}},
        {"DynamicConstraints",
         {limit("maxSpeed", Quantity::Speed), limit("maxAcceleration", Quantity::Acceleration),
          limit("maxDeceleration", Quantity::Acceleration)}},
        {"LaneChangeAction", {metres("targetLaneOffset").orElse("0")}},
        {"LaneChangeActionDynamics", dynamics},
        {"AbsoluteTargetLane", {integer("value")}},
        {"RelativeTargetLane", {entityRef(), integer("value")}},
        {"LaneOffsetAction", {flag("continuous")}},
        {"LaneOffsetActionDynamics", {shape(), limit("maxLateralAcc", Quantity::Acceleration)}},
        {"AbsoluteTargetLaneOffset", {metres("value")}},
        {"RelativeTargetLaneOffset", {entityRef(), metres("value")}},
        {"FollowTrajectoryAction", {metres("initialDistanceOffset").notNegative().orElse("0").from(1)}},
        {"Trajectory", {text("name").optional(), flag("closed")}},
        {"Vertex", {seconds("time").optional()}},
        {"Timing",
         {relativeOrAbsolute("domainAbsoluteRelative"), number("scale").within(1e-6, 1e6).orElse("1"),
          seconds("offset").orElse("0")}},
        {"Route", {text("name").optional(), flag("closed")}},
        {"ActivateControllerAction", {boolean("lateral").optional(), boolean("longitudinal").optional()}},
    };
}

std::vector<ElementKind> storyKinds()
{
    const Field priority = choice("priority", {{"overwrite", Priority::Override},
                                               {"override", Priority::Override, 2},
                                               {"skip", Priority::Skip},
                                               {"parallel", Priority::Parallel}})
                               .orElse("parallel");
    return {
        {"Storyboard", {}, {"Init", "Story", "StopTrigger"}},
        {"Actions", {}, {"GlobalAction", "UserDefinedAction", "Private"}},
        {"Private", {entityRef()}},
        {"Story", {text("name")}, {"ParameterDeclarations", "Act"}},
        {"Act", {text("name")}, {"ManeuverGroup", "StartTrigger", "StopTrigger"}},
        {"ManeuverGroup",
         {text("name"), count("maximumExecutionCount")},
         {"Actors", "CatalogReference", "Maneuver"}},
        {"Actors", {flag("selectTriggeringEntities")}},
        {"Maneuver", {text("name")}, {"ParameterDeclarations", "Event"}},
        {"Event", {text("name"), priority, count("maximumExecutionCount")}, {"Action", "StartTrigger"}},
        {"Action", {text("name")}},
    };
}

std::vector<ElementKind> conditionKinds()
{
    const Field edge = choice("conditionEdge", {{"none", Edge::None},
                                                {"rising", Edge::Rising},
                                                {"falling", Edge::Falling},
                                                {"risingOrFalling", Edge::RisingOrFalling}})
                           .orElse("none");
    const Field level = choice("storyboardElementType", {{"story", StoryLevel::Story},
                                                         {"act", StoryLevel::Act},
                                                         {"maneuverGroup", StoryLevel::ManeuverGroup},
                                                         {"maneuver", StoryLevel::Maneuver},
                                                         {"event", StoryLevel::Event},
                                                         {"action", StoryLevel::Action}});
    const Field state = choice("state", {{"standbyState", Awaited::Standby},
                                         {"runningState", Awaited::Running},
                                         {"completeState", Awaited::Complete},
                                         {"startTransition", Awaited::Start},
                                         {"endTransition", Awaited::End},
                                         {"stopTransition", Awaited::Stop},
                                         {"skipTransition", Awaited::Skip}});
    return {
        {"Condition", {text("name").optional(), edge, seconds("delay").notNegative().orElse("0")}},
        {"TriggeringEntities",
         {choice("triggeringEntitiesRule", {{"any", false}, {"all", true}}).orElse("any")}},
        {"SimulationTimeCondition", {rule(), seconds("value")}},
        {"StoryboardElementStateCondition",
         {level, text("storyboardElementRef", Reference::StoryElement), state}},
        {"RelativeDistanceCondition", measuring({entityRef(), rule(), metres("value")})},
        {"DistanceCondition", measuring({rule(), metres("value")})},
        {"ReachPositionCondition", {metres("tolerance").notNegative()}},
        {"TimeHeadwayCondition", measuring({entityRef(), rule(), seconds("value")})},
        {"TimeToCollisionCondition", measuring({rule(), seconds("value")})},
        {"SpeedCondition", {rule(), speed("value")}},
        {"RelativeSpeedCondition", {entityRef(), rule(), speed("value")}},
        {"TraveledDistanceCondition", {metres("value").notNegative()}},
    };
}

} // namespace

const xml::Schema &schema()
{
    static const xml::Schema all(
        {fileKinds(), entityKinds(), positionKinds(), actionKinds(), storyKinds(), conditionKinds()});
    return all;
}

Field valueField(ParameterType type)
{
    constexpr double most = std::numeric_limits<double>::max();
    switch (type) {
    case ParameterType::Number:
        return number("value").within(-most, most);
    case ParameterType::Integer:
        return integer("value").within(-most, most);
    case ParameterType::Unsigned:
        return integer("value").within(0, most);
    case ParameterType::Boolean:
        return boolean("value");
    case ParameterType::Text:
        break;
    }
    return text("value");
}

} // namespace twinlane::openscenario
