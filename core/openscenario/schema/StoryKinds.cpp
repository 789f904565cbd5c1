#include "core/openscenario/schema/Kinds.h"

namespace twinlane::openscenario {

namespace {

Field executions()
{
    return integer("maximumExecutionCount").within(0, std::numeric_limits<std::uint32_t>::max()).orElse("1");
}

Field distanceType()
{
    using enum DistanceType;
    return choice("relativeDistanceType", {{"longitudinal", Longitudinal},
                                           {"lateral", Lateral},
                                           {"euclidianDistance", Euclidean, 1},
                                           {"cartesianDistance", Euclidean, 0, 0}});
}

Field routingAlgorithm()
{
    return words("routingAlgorithm",
                 {"undefined", "assignedRoute", "shortest", "fastest", "leastIntersections"})
        .optional()
        .from(2);
}

/// A condition that measures a distance, with its own fields first.
std::vector<Field> measuring(std::vector<Field> own)
{
    own.insert(own.end(), {flag("freespace"), distanceType().optional().from(1), coordinateSystem(),
                           routingAlgorithm(), boolean("alongRoute").until(0).demanded(0)});
    return own;
}

Kinds valueConditionKinds()
{
    const Field level = choice("storyboardElementType", {{"event", StoryLevel::Event},
                                                         {"action", StoryLevel::Action},
                                                         {"maneuver", StoryLevel::Maneuver},
                                                         {"maneuverGroup", StoryLevel::ManeuverGroup},
                                                         {"act", StoryLevel::Act},
                                                         {"story", StoryLevel::Story}});
    const Field state = choice("state", {{"completeState", Awaited::Complete},
                                         {"runningState", Awaited::Running},
                                         {"standbyState", Awaited::Standby},
                                         {"startTransition", Awaited::Start},
                                         {"endTransition", Awaited::End},
                                         {"stopTransition", Awaited::Stop},
                                         {"skipTransition", Awaited::Skip}});
    const Field value = text("value").like("0");
    return {
        {"ByValueCondition",
         {},
         {oneOf({"SimulationTimeCondition",
                 "StoryboardElementStateCondition",
                 {"VariableCondition", 2},
                 "ParameterCondition",
                 "TrafficSignalCondition",
                 "TrafficSignalControllerCondition",
                 "TimeOfDayCondition",
                 "UserDefinedValueCondition"})}},
        {"SimulationTimeCondition", {rule(), seconds("value")}},
        {"StoryboardElementStateCondition",
         {level, text("storyboardElementRef", Reference::StoryElement), state}},
        {"VariableCondition", {text("variableRef", Reference::Variable), rule(), value}},
        {"ParameterCondition", {text("parameterRef", Reference::Parameter), rule(), value}},
        {"TrafficSignalCondition", {text("name", Reference::Signal), text("state").like("off;off;on")}},
        {"TrafficSignalControllerCondition",
         {text("trafficSignalControllerRef", Reference::SignalController),
          text("phase", Reference::SignalPhase)}},
        {"TimeOfDayCondition", {rule(), dateTime("dateTime")}},
        {"UserDefinedValueCondition", {text("name"), rule(), value}},
    };
}

} // namespace

Kinds storyKinds()
{
    const Field name = declaring(Reference::StoryElement);
    const Field priority = choice("priority", {{"parallel", Priority::Parallel},
                                               {"override", Priority::Override, 2},
                                               {"overwrite", Priority::Override, 0, 1},
                                               {"skip", Priority::Skip}})
                               .orElse("parallel")
                               .demanded();
    const Field edge = choice("conditionEdge", {{"none", Edge::None},
                                                {"rising", Edge::Rising},
                                                {"falling", Edge::Falling},
                                                {"risingOrFalling", Edge::RisingOrFalling}})
                           .orElse("none")
                           .demanded();
    return {
        {"Storyboard", {}, {one("Init"), any("Story").demanded(1), maybe("StopTrigger").demanded(2)}},
        {"Init", {}, {one("Actions")}},
        {"Actions", {}, {"GlobalAction", "UserDefinedAction", "Private"}},
        {"Private", {entityRef()}, {some("PrivateAction")}},
        {"Story", {name}, {maybe("ParameterDeclarations"), some("Act")}},
        {"Act", {name}, {some("ManeuverGroup"), maybe("StartTrigger").demanded(2), maybe("StopTrigger")}},
        {"ManeuverGroup", {name, executions().demanded()}, {one("Actors"), "CatalogReference", "Maneuver"}},
        {"Actors", {flag("selectTriggeringEntities")}, {any("EntityRef")}},
        {"Maneuver", {name}, {maybe("ParameterDeclarations"), some("Event")}},
        {"Event", {name, priority, executions()}, {some("Action"), maybe("StartTrigger").demanded(0)}},
        {"Action", {name}, {oneOf({"PrivateAction", "GlobalAction", "UserDefinedAction"})}},
        {"StartTrigger", {}, {any("ConditionGroup")}},
        {"StopTrigger", {}, {any("ConditionGroup")}},
        {"ConditionGroup", {}, {some("Condition")}},
        {"Condition",
         {text("name").demanded(), edge, seconds("delay").notNegative().orElse("0").demanded()},
         {oneOf({"ByValueCondition", "ByEntityCondition"})}},
    };
}

Kinds conditionKinds()
{
    const Field duration = seconds("duration").notNegative().like("1");
    const Field direction = choice("direction", {{"longitudinal", Axis::Longitudinal},
                                                 {"lateral", Axis::Lateral},
                                                 {"vertical", Axis::Vertical}})
                                .optional()
                                .from(2);
    const Field angleType =
        choice("angleType",
               {{"heading", AngleKind::Heading}, {"pitch", AngleKind::Pitch}, {"roll", AngleKind::Roll}});
    const Field tolerance = radians("angleTolerance").notNegative().like("0.1");
    const auto reach = [](std::string_view name) {
        return metres(name).notNegative().orElse("0").like("20");
    };
    Kinds kinds = valueConditionKinds();
    kinds.insert(
        kinds.end(),
        {
            {"ByEntityCondition", {}, {one("TriggeringEntities"), one("EntityCondition")}},
            {"TriggeringEntities",
             {choice("triggeringEntitiesRule", {{"any", false}, {"all", true}}).orElse("any").demanded()},
             {some("EntityRef")}},
            {"EntityCondition",
             {},
             {oneOf({"RelativeDistanceCondition",
                     "DistanceCondition",
                     {"ReachPositionCondition", 0, 1},
                     "TimeHeadwayCondition",
                     "TimeToCollisionCondition",
                     "SpeedCondition",
                     "RelativeSpeedCondition",
                     "AccelerationCondition",
                     "StandStillCondition",
                     "TraveledDistanceCondition",
                     "CollisionCondition",
                     "OffroadCondition",
                     "EndOfRoadCondition",
                     {"RelativeClearanceCondition", 2},
                     {"AngleCondition", 3},
                     {"RelativeAngleCondition", 3}})}},
            {"RelativeDistanceCondition",
             {entityRef(), rule().like("lessThan"), metres("value").like("30"), flag("freespace"),
              distanceType().demanded(), coordinateSystem(), routingAlgorithm()}},
            {"DistanceCondition",
             measuring({rule().like("lessThan"), metres("value").like("5")}),
             {one("Position")}},
            {"ReachPositionCondition", {metres("tolerance").notNegative().like("5")}, {one("Position")}},
            {"TimeHeadwayCondition",
             measuring({entityRef(), rule().like("lessThan"), seconds("value").like("2")})},
            {"TimeToCollisionCondition",
             measuring({rule().like("lessThan"), seconds("value").like("3")}),
             {one("TimeToCollisionConditionTarget")}},
            {"TimeToCollisionConditionTarget", {}, {oneOf({"EntityRef", "Position"})}},
            {"SpeedCondition", {rule(), speed("value").like("10"), direction}},
            {"RelativeSpeedCondition", {entityRef(), rule(), speed("value"), direction}},
            {"AccelerationCondition", {rule(), number("value", Quantity::Acceleration).like("1"), direction}},
            {"StandStillCondition", {duration}},
            {"TraveledDistanceCondition", {metres("value").notNegative().like("50")}},
            {"CollisionCondition", {}, {oneOf({"EntityRef", "ByType"})}},
            {"OffroadCondition", {duration}},
            {"EndOfRoadCondition", {duration}},
            {"RelativeClearanceCondition",
             {reach("distanceForward"), reach("distanceBackward"), flag("oppositeLanes"), flag("freeSpace")},
             {"RelativeLaneRange", "EntityRef"}},
            {"RelativeLaneRange", {integer("from").optional().like("1"), integer("to").optional().like("1")}},
            {"AngleCondition", {angleType, radians("angle"), tolerance, coordinateSystem()}},
            {"RelativeAngleCondition",
             {entityRef(), angleType, radians("angle"), tolerance, coordinateSystem()}},
        });
    return kinds;
}

} // namespace twinlane::openscenario
