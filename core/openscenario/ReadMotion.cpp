#include "core/openscenario/ActionReaders.h"

namespace twinlane::openscenario {

namespace {

Dynamics readDynamics(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    const Dynamics dynamics{fields.choice<Shape>("dynamicsShape"),
                            fields.choice<Dimension>("dynamicsDimension"), std::abs(fields.number("value")),
                            fields.choice<bool>("followingMode")};
    if (fields.number("value") < 0.0 && dynamics.dimension != Dimension::Rate
        && dynamics.shape != Shape::Step)
        reading.problems().blocking(
            Message("scenario.negative-dynamics", "a change cannot take a negative time or distance"),
            element.location());
    return dynamics;
}

/// The child of a target's holder, and the entity that it is relative to, if it is.
std::pair<Fields, AgentId> readTarget(const Element &action, const std::string &holder,
                                      const std::string &kind, const Reading &reading)
{
    const Element targets = reading.child(action, holder);
    if (const Element relative = targets.child("Relative" + kind))
        return {reading.fields(relative), reading.entity(relative)};
    return {reading.fields(reading.child(targets, "Absolute" + kind)), {}};
}

SpeedTarget readSpeedTarget(const Fields &fields, AgentId relativeTo)
{
    return {fields.number("value"), relativeTo, relativeTo && fields.choice<bool>("speedTargetValueType")};
}

} // namespace

Action readTeleport(const Element &element, const Reading &reading)
{
    return TeleportAction{readPositionIn(element, reading)};
}

Action readSpeed(const Element &element, const Reading &reading)
{
    const auto [target, relativeTo] = readTarget(element, "SpeedActionTarget", "TargetSpeed", reading);
    return SpeedAction{readDynamics(reading.child(element, "SpeedActionDynamics"), reading),
                       readSpeedTarget(target, relativeTo), relativeTo && target.boolean("continuous")};
}

Action readSpeedProfile(const Element &element, const Reading &reading)
{
    SpeedProfileAction action{.follows = reading.fields(element).choice<bool>("followingMode"),
                              .constraints = readLimits(reading.fields(element.child("DynamicConstraints")))};
    if (const Element reference = element.child("EntityRef");
        reference || !element.value("entityRef").empty())
        action.relativeTo = reading.entity(reference ? reference : element);
    for (const Element &entry : reading.children(element, "SpeedProfileEntry"))
        action.entries.push_back(
            {reading.fields(entry).number("speed"), reading.fields(entry).optionalNumber("time")});
    return action;
}

Action readDistance(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    const bool isLateral = element.name() == "LateralDistanceAction";
    // Version 1.0 had no displacement, and left the actor on the side where it was.
    const Displacement usual =
        isLateral || reading.state().scenario.minorVersion == 0 ? Displacement::Any : Displacement::Negative;
    DistanceAction action{
        .entity = reading.entity(element),
        .distance = std::abs(fields.number("distance")),
        .timeGap = isLateral ? std::nullopt : fields.optionalNumber("timeGap"),
        .metric = {isLateral ? DistanceType::Lateral : DistanceType::Longitudinal,
                   fields.choice<CoordinateSystem>("coordinateSystem"), fields.boolean("freespace")},
        .displacement = fields.has("displacement") ? fields.choice<Displacement>("displacement") : usual,
        .continuous = fields.boolean("continuous")};
    if (const Element constraints = element.child("DynamicConstraints"))
        action.constraints = readLimits(reading.fields(constraints));
    return action;
}

Action readLaneChange(const Element &element, const Reading &reading)
{
    const auto [target, relativeTo] = readTarget(element, "LaneChangeTarget", "TargetLane", reading);
    return LaneChangeAction{readDynamics(reading.child(element, "LaneChangeActionDynamics"), reading),
                            target.integer("value"), relativeTo,
                            reading.fields(element).number("targetLaneOffset")};
}

Action readLaneOffset(const Element &element, const Reading &reading)
{
    const auto [target, relativeTo] = readTarget(element, "LaneOffsetTarget", "TargetLaneOffset", reading);
    const Fields dynamics = reading.fields(reading.child(element, "LaneOffsetActionDynamics"));
    return LaneOffsetAction{
        dynamics.choice<Shape>("dynamicsShape"), dynamics.optionalNumber("maxLateralAcc").value_or(infinity),
        target.number("value"), relativeTo, reading.fields(element).boolean("continuous")};
}

Action readSynchronize(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    SynchronizeAction action{reading.entity(element, "masterEntityRef"),
                             readPosition(reading.child(element, "TargetPositionMaster"), reading),
                             readPosition(reading.child(element, "TargetPosition"), reading),
                             fields.number("targetToleranceMaster"), fields.number("targetTolerance")};
    const Element finalSpeed = element.child("FinalSpeed");
    const Element relative = finalSpeed.child("RelativeSpeedToMaster");
    if (const Element speed = relative ? relative : finalSpeed.child("AbsoluteSpeed")) {
        action.finalSpeed = readSpeedTarget(reading.fields(speed), relative ? action.master : AgentId());
        action.steadyDistance = reading.fields(speed.child("TargetDistanceSteadyState")).number("distance");
        action.steadyTime = reading.fields(speed.child("TargetTimeSteadyState")).number("time");
    }
    return action;
}

Action readFollowTrajectory(const Element &element, const Reading &reading)
{
    FollowTrajectoryAction action{
        .trajectory = readTrajectory(
            element.child("TrajectoryRef") ? element.child("TrajectoryRef") : element, reading),
        .initialDistance = reading.fields(element).number("initialDistanceOffset"),
        .follows = reading.fields(element.child("TrajectoryFollowingMode")).choice<bool>("followingMode")};
    const Element timing = element.child("TimeReference").child("Timing");
    if (timing && action.trajectory.hasTimes) {
        const Fields fields = reading.fields(timing);
        action.timing = {!fields.choice<bool>("domainAbsoluteRelative"), fields.number("scale"),
                         fields.number("offset")};
    } else if (action.trajectory.hasTimes && reading.state().profileBodies) {
        action.timing = Timing(); // openPASS goes by the vertices' times whatever the reference.
    } else if (timing) {
        reading.problems().warning(Message("trajectory.untimed",
                                           "the trajectory's times are missing or out of order, so it is "
                                           "followed at the entity's speed"),
                                   timing.location());
    }
    return action;
}

Action readRouting(const Element &element, const Reading &reading)
{
    if (element.name() == "AssignRouteAction")
        return RouteAction{readItinerary(element, reading)};
    if (element.name() == "AcquirePositionAction")
        return RouteAction{{{{readPositionIn(element, reading)}}}};
    return RouteAction{};
}

} // namespace twinlane::openscenario
