#include "core/openscenario/schema/Kinds.h"

namespace twinlane::openscenario {

namespace {

Field shape()
{
    using enum Shape;
    return choice("dynamicsShape",
                  {{"linear", Linear}, {"sinusoidal", Sinusoidal}, {"cubic", Cubic}, {"step", Step}});
}

Field followingMode()
{
    return choice("followingMode", {{"position", false}, {"follow", true}}).orElse("position");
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

Field lightType()
{
    Field field = choice("vehicleLightType", {{"indicatorLeft", Lamp::Left},
                                              {"indicatorRight", Lamp::Right},
                                              {"warningLights", Lamp::Hazard},
                                              {"brakeLights", Lamp::Brake}});
    for (const char *name :
         {"reversingLights", "daytimeRunningLights", "lowBeam", "highBeam", "fogLights", "fogLightsFront",
          "fogLightsRear", "licensePlateIllumination", "specialPurposeLights"})
        field.choices.emplace_back(name, Lamp::Other);
    return field;
}

} // namespace

Kinds motionKinds()
{
    const std::vector<Field> dynamics{shape(),
                                      choice("dynamicsDimension", {{"time", Dimension::Duration},
                                                                   {"distance", Dimension::OverDistance},
                                                                   {"rate", Dimension::Rate}}),
                                      number("value").measuring(quantityOfDynamics).like("3"),
                                      followingMode().from(2)};
    const Field relativeSpeed = speed("value").measuring(quantityOfRelativeSpeed);
    const Field deltaOrFactor = choice("speedTargetValueType", {{"delta", false}, {"factor", true}});
    const Slot constraints = maybe("DynamicConstraints");
    const Slot steadyState = maybeOneOf({"TargetDistanceSteadyState", "TargetTimeSteadyState"}).from(1);
    return {
        {"PrivateAction",
         {},
         {oneOf({"LongitudinalAction",
                 "LateralAction",
                 "TeleportAction",
                 "RoutingAction",
                 "SynchronizeAction",
                 "VisibilityAction",
                 "ControllerAction",
                 {"ActivateControllerAction", 0, 0},
                 {"AppearanceAction", 3},
                 {"TrailerAction", 3}})}},
        {"TeleportAction", {}, {one("Position")}},
        {"LongitudinalAction",
         {},
         {oneOf({"SpeedAction", {"SpeedProfileAction", 2}, "LongitudinalDistanceAction"})}},
        {"SpeedAction", {}, {one("SpeedActionDynamics"), one("SpeedActionTarget")}},
        {"SpeedActionDynamics", dynamics},
        {"SpeedActionTarget", {}, {oneOf({"AbsoluteTargetSpeed", "RelativeTargetSpeed"})}},
        {"AbsoluteTargetSpeed", {speed("value").like("10")}},
        {"RelativeTargetSpeed", {entityRef(), relativeSpeed, deltaOrFactor, flag("continuous")}},
        {"SpeedProfileAction",
         {followingMode().demanded(), entityRef().optional().from(3)},
         {constraints, some("SpeedProfileEntry")}},
        {"SpeedProfileEntry",
         {speed("speed").like("10"), seconds("time").notNegative().optional().like("3")}},
        {"LongitudinalDistanceAction",
         {entityRef(), metres("distance").optional().like("20"),
          seconds("timeGap").within(-1e4, 1e4).optional().like("2"), flag("freespace"), flag("continuous"),
          choice("displacement", {{"trailingReferencedEntity", Displacement::Negative},
                                  {"leadingReferencedEntity", Displacement::Positive},
                                  {"any", Displacement::Any}})
              .optional()
              .from(1),
          coordinateSystem()},
         {constraints}},
        {"DynamicConstraints",
         {limit("maxSpeed", Quantity::Speed).like("40"),
          limit("maxAcceleration", Quantity::Acceleration).like("3"),
          limit("maxDeceleration", Quantity::Acceleration).like("5"),
          limit("maxAccelerationRate", Quantity::Jerk).from(2).like("5"),
          limit("maxDecelerationRate", Quantity::Jerk).from(2).like("5")}},
        {"LateralAction", {}, {oneOf({"LaneChangeAction", "LaneOffsetAction", "LateralDistanceAction"})}},
        {"LaneChangeAction",
         {metres("targetLaneOffset").orElse("0")},
         {one("LaneChangeActionDynamics"), one("LaneChangeTarget")}},
        {"LaneChangeActionDynamics", dynamics},
        {"LaneChangeTarget", {}, {oneOf({"RelativeTargetLane", "AbsoluteTargetLane"})}},
        {"AbsoluteTargetLane", {integer("value").like("-1")}},
        {"RelativeTargetLane", {entityRef(), integer("value")}},
        {"LaneOffsetAction",
         {flag("continuous")},
         {one("LaneOffsetActionDynamics"), one("LaneOffsetTarget")}},
        {"LaneOffsetActionDynamics", {shape(), limit("maxLateralAcc", Quantity::Acceleration).like("0.5")}},
        {"LaneOffsetTarget", {}, {oneOf({"AbsoluteTargetLaneOffset", "RelativeTargetLaneOffset"})}},
        {"AbsoluteTargetLaneOffset", {metres("value").like("0.5")}},
        {"RelativeTargetLaneOffset", {entityRef(), metres("value")}},
        {"LateralDistanceAction",
         {entityRef(), metres("distance").orElse("0").like("3.5"), flag("freespace"), flag("continuous"),
          choice("displacement", {{"any", Displacement::Any},
                                  {"leftToReferencedEntity", Displacement::Positive},
                                  {"rightToReferencedEntity", Displacement::Negative}})
              .orElse("any")
              .from(1),
          coordinateSystem()},
         {constraints}},
        {"SynchronizeAction",
         {entityRef("masterEntityRef"), metres("targetToleranceMaster").notNegative().optional().from(1),
          metres("targetTolerance").notNegative().optional().from(1)},
         {one("TargetPositionMaster"), one("TargetPosition"), maybe("FinalSpeed")}},
        {"FinalSpeed", {}, {oneOf({"AbsoluteSpeed", "RelativeSpeedToMaster"})}},
        {"AbsoluteSpeed", {speed("value").like("10")}, {steadyState}},
        {"RelativeSpeedToMaster", {relativeSpeed, deltaOrFactor}, {steadyState}},
        {"TargetDistanceSteadyState", {metres("distance").notNegative().like("5")}},
        {"TargetTimeSteadyState", {seconds("time").notNegative().like("1")}},
        {"RoutingAction",
         {},
         {oneOf({"AssignRouteAction",
                 "FollowTrajectoryAction",
                 "AcquirePositionAction",
                 {"RandomRouteAction", 3}})}},
        {"AssignRouteAction", {}, {inlineOrCatalog("Route")}},
        {"AcquirePositionAction", {}, {one("Position")}},
        {"RandomRouteAction"},
        {"FollowTrajectoryAction",
         {metres("initialDistanceOffset").notNegative().orElse("0").from(1)},
         {oneOf({{"TrajectoryRef", 1}, {"Trajectory", 0, 0}, {"CatalogReference", 0, 0}}),
          one("TimeReference"), one("TrajectoryFollowingMode")}},
        {"TimeReference", {}, {oneOf({"None", "Timing"})}},
        {"None"},
        {"Timing",
         {choice("domainAbsoluteRelative", {{"relative", true}, {"absolute", false}}),
          number("scale").within(1e-6, 1e6).orElse("1").demanded(),
          seconds("offset").orElse("0").demanded()}},
        {"TrajectoryFollowingMode", {followingMode().demanded()}},
        {"TrailerAction", {}, {oneOf({"ConnectTrailerAction", "DisconnectTrailerAction"})}},
        {"ConnectTrailerAction", {entityRef("trailerRef")}},
        {"DisconnectTrailerAction"},
    };
}

Kinds controlKinds()
{
    const auto domain = [](std::string_view name) { return boolean(name).optional().like("true"); };
    const auto pedal = [] { return number("value").orElse("0"); };
    const auto input = [](const char *name) { return maybe(name).demanded(0); };
    const Field active = flag("active");
    const Field maxRate = limit("maxRate", Quantity::None).from(2);
    const std::vector<Field> brake{active, pedal().until(1).demanded(1)};
    const Slot brakeInput = maybeOneOf({"BrakePercent", "BrakeForce"}).from(2);
    return {
        // Version 1.0 demands both an assignment and the overrides.
        {"ControllerAction",
         {},
         {oneOf({{"ActivateControllerAction", 1},
                 "AssignControllerAction",
                 {"OverrideControllerValueAction", 1}}),
          one("OverrideControllerValueAction").until(0)}},
        {"ActivateControllerAction",
         {domain("lateral"), domain("longitudinal"), domain("lighting").from(2), domain("animation").from(2),
          text("controllerRef", Reference::Controller).from(2).until(2),
          text("objectControllerRef", Reference::Controller).optional().from(3)}},
        {"AssignControllerAction",
         {domain("activateLateral").from(1), domain("activateLongitudinal").from(1),
          domain("activateLighting").from(2), domain("activateAnimation").from(2)},
         {oneOf({{"ObjectController", 3}, {"Controller", 0, 2}, {"CatalogReference", 0, 2}})}},
        {"OverrideControllerValueAction",
         {},
         {input("Throttle"), input("Brake"), input("Clutch"), input("ParkingBrake"), input("SteeringWheel"),
          input("Gear")}},
        {"Throttle", {active, pedal().demanded(), maxRate}},
        {"Clutch", {active, pedal().demanded(), maxRate}},
        {"Brake", brake, {brakeInput}},
        {"ParkingBrake", brake, {brakeInput}},
        {"BrakePercent", {pedal().demanded(), maxRate}},
        {"BrakeForce", {pedal().demanded(), maxRate}},
        {"SteeringWheel",
         {active, radians("value").orElse("0").demanded(), maxRate,
          limit("maxTorque", Quantity::None).from(2)}},
        {"Gear",
         {active, number("number").until(1).demanded(1)},
         {maybeOneOf({"AutomaticGear", "ManualGear"}).from(2)}},
        {"AutomaticGear", {choice("gear", {{"d", 1}, {"n", 0}, {"r", -1}, {"p", 0}})}},
        {"ManualGear", {integer("number").like("1")}},
    };
}

Kinds appearanceKinds()
{
    const auto visible = [](std::string_view name) { return boolean(name).orElse("true").demanded(); };
    const auto share = [](std::string_view name) { return number(name).orElse("0").demanded(); };
    const auto duration = [](std::string_view name) { return seconds(name).notNegative(); };
    return {
        {"VisibilityAction",
         {visible("graphics"), visible("traffic"), visible("sensors")},
         {maybe("SensorReferenceSet").from(2)}},
        {"SensorReferenceSet", {}, {some("SensorReference")}},
        {"SensorReference", {text("name")}},
        {"AppearanceAction", {}, {oneOf({"LightStateAction", "AnimationAction"})}},
        {"LightStateAction", {duration("transitionTime").orElse("0")}, {one("LightType"), one("LightState")}},
        {"LightType", {}, {oneOf({"VehicleLight", "UserDefinedLight"})}},
        {"VehicleLight", {lightType()}},
        {"UserDefinedLight", {text("userDefinedLightType")}},
        {"LightState",
         {choice("mode", {{"on", LampState::Mode::On},
                          {"flashing", LampState::Mode::Flashing},
                          {"off", LampState::Mode::Off}})
              .orElse("on")
              .demanded(),
          limit("luminousIntensity", Quantity::None), duration("flashingOnDuration").orElse("0.5"),
          duration("flashingOffDuration").orElse("0.5")},
         {maybe("Color")}},
        {"Color",
         {words("colorType", {"white", "red", "yellow", "orange", "green", "blue", "violet", "brown", "grey",
                              "black", "other"})
              .demanded()},
         {oneOf({"ColorRgb", "ColorCmyk"})}},
        {"ColorRgb", {share("red"), share("green"), share("blue")}},
        {"ColorCmyk", {share("cyan"), share("magenta"), share("yellow"), share("key")}},
        {"AnimationAction",
         {boolean("loop").orElse("false"), duration("animationDuration").orElse("0")},
         {one("AnimationType"), maybe("AnimationState")}},
        {"AnimationType",
         {},
         {oneOf({"ComponentAnimation", "PedestrianAnimation", "AnimationFile", "UserDefinedAnimation"})}},
        {"AnimationState", {share("state").like("1")}},
        {"ComponentAnimation", {}, {oneOf({"VehicleComponent", "UserDefinedComponent"})}},
        {"VehicleComponent",
         {words("vehicleComponentType",
                {"doorFrontLeft", "doorFrontRight", "doorRearLeft", "doorRearRight", "hood", "trunk",
                 "windowFrontLeft", "windowFrontRight", "windowRearLeft", "windowRearRight", "sideMirrors",
                 "sideMirrorLeft", "sideMirrorRight"})}},
        {"UserDefinedComponent", {text("userDefinedComponentType")}},
        {"PedestrianAnimation",
         {words("motion", {"standing", "walking", "running", "sitting", "lying", "squatting", "reeling",
                           "crawling", "cycling", "jumping", "ducking", "bendingDown"})
              .optional(),
          text("userDefinedPedestrianAnimation").optional()},
         {any("PedestrianGesture")}},
        {"PedestrianGesture",
         {words("gesture",
                {"wavingLeftArm", "wavingRightArm", "crossArms", "phoneCallLeftHand", "phoneCallRightHand",
                 "phoneTextLeftHand", "phoneTextRightHand", "umbrellaLeftHand", "umbrellaRightHand",
                 "coffeeLeftHand", "coffeeRightHand", "sandwichLeftHand", "sandwichRightHand"})}},
        {"AnimationFile", {seconds("timeOffset").optional()}, {one("File")}},
        {"UserDefinedAnimation", {text("userDefinedAnimationType")}},
    };
}

} // namespace twinlane::openscenario
