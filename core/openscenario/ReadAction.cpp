#include "core/openscenario/Reading.h"

namespace twinlane::openscenario {

namespace {

Dynamics readDynamics(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    const Dynamics dynamics{fields.choice<Shape>("dynamicsShape"),
                            fields.choice<Dimension>("dynamicsDimension"), std::abs(fields.number("value"))};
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

/// The child of this name, or the CatalogReference that stands for it.
Definition defineChild(const Element &parent, std::string_view name, const Reading &reading)
{
    const Element reference = parent.child("CatalogReference");
    Definition definition = reading.define(reference ? reference : reading.child(parent, name));
    if (definition.element.name() != name) {
        reading.problems().error(
            Message("catalog.wrong-kind", "the catalog entry is a <%1>, but a <%2> is needed"),
            reference.location(), {std::string(definition.element.name()), std::string(name)});
        throw GiveUp();
    }
    return definition;
}

void warnOfOpenEnd(const Element &closed, const Reading &reading)
{
    reading.problems().warning(
        Message("scenario.not-closed",
                "this closed <%1> is followed only once, from its first point to its last"),
        closed.location(), {std::string(closed.name())});
}

Action readTeleport(const Element &element, const Reading &reading)
{
    return TeleportAction{readPosition(reading.child(element, "Position"), reading)};
}

Action readSpeed(const Element &element, const Reading &reading)
{
    const auto [target, relativeTo] = readTarget(element, "SpeedActionTarget", "TargetSpeed", reading);
    return SpeedAction{readDynamics(reading.child(element, "SpeedActionDynamics"), reading),
                       target.number("value"), relativeTo,
                       relativeTo && target.choice<bool>("speedTargetValueType"),
                       relativeTo && target.boolean("continuous")};
}

Action readLongitudinalDistance(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    // Version 1.0 had no displacement, and left the actor on the side where it was.
    const Displacement usual =
        reading.state().scenario.minorVersion == 0 ? Displacement::Any : Displacement::Trailing;
    LongitudinalDistanceAction action{
        .entity = reading.entity(element),
        .distance = std::abs(fields.number("distance")),
        .timeGap = fields.optionalNumber("timeGap"),
        .metric = {DistanceType::Longitudinal, fields.choice<CoordinateSystem>("coordinateSystem"),
                   fields.boolean("freespace")},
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

Action readFollowTrajectory(const Element &element, const Reading &reading)
{
    const Element holder = element.child("TrajectoryRef") ? element.child("TrajectoryRef") : element;
    const Definition trajectory = defineChild(holder, "Trajectory", reading);
    const Reading inner = reading.within(*trajectory.scope);
    const Element shape = inner.chosen(inner.child(trajectory.element, "Shape"));
    if (shape.name() != "Polyline")
        reading.unsupported(shape);

    FollowTrajectoryAction action{.closed = inner.fields(trajectory.element).boolean("closed"),
                                  .initialDistance = reading.fields(element).number("initialDistanceOffset")};
    bool isTimed = true;
    for (const Element &vertex : shape.children("Vertex")) {
        const std::optional<double> time = inner.fields(vertex).optionalNumber("time");
        isTimed = isTimed && time;
        action.polyline.push_back({readPosition(inner.child(vertex, "Position"), inner), time.value_or(0.0)});
    }
    if (const Element timing = element.child("TimeReference").child("Timing"); timing && isTimed) {
        const Fields fields = reading.fields(timing);
        action.timing = {!fields.choice<bool>("domainAbsoluteRelative"), fields.number("scale"),
                         fields.number("offset")};
    }
    if (action.closed && action.timing)
        warnOfOpenEnd(trajectory.element, reading);
    if (action.polyline.size() < 2
        || (action.timing && !std::ranges::is_sorted(action.polyline, {}, &Vertex::time))) {
        reading.problems().error(
            Message("trajectory.vertices",
                    "a polyline needs at least two vertices, in the order of their times"),
            shape.location());
        throw GiveUp();
    }
    return action;
}

Action readAssignRoute(const Element &element, const Reading &reading)
{
    const Definition route = defineChild(element, "Route", reading);
    const Reading inner = reading.within(*route.scope);
    if (inner.fields(route.element).boolean("closed"))
        warnOfOpenEnd(route.element, reading);
    RouteAction action;
    for (const Element &waypoint : route.element.children("Waypoint"))
        action.waypoints.push_back(readPosition(inner.child(waypoint, "Position"), inner));
    return action;
}

Action readAcquirePosition(const Element &element, const Reading &reading)
{
    return RouteAction{{readPosition(reading.child(element, "Position"), reading)}};
}

Action readController(const Element &element, const Reading &reading)
{
    warnOfController(element, reading);
    return ControllerAction{};
}

Action readCustomCommand(const Element &element, const Reading &reading)
{
    reading.problems().warning(
        Message("scenario.custom-command", "the custom command '%1' is kept in the file, and never run"),
        element.location(), {std::string(element.value("type"))});
    return Ignored{};
}

/// Passes through an element that only groups actions.
Action readChosen(const Element &group, const Reading &reading)
{
    static const std::map<std::string_view, Action (*)(const Element &, const Reading &)> readers{
        {"LongitudinalAction", readChosen},
        {"LateralAction", readChosen},
        {"RoutingAction", readChosen},
        {"ControllerAction", readChosen},
        {"AppearanceAction", readChosen},
        {"TrailerAction", readChosen},
        {"TeleportAction", readTeleport},
        {"SpeedAction", readSpeed},
        {"LongitudinalDistanceAction", readLongitudinalDistance},
        {"LaneChangeAction", readLaneChange},
        {"LaneOffsetAction", readLaneOffset},
        {"FollowTrajectoryAction", readFollowTrajectory},
        {"AssignRouteAction", readAssignRoute},
        {"AcquirePositionAction", readAcquirePosition},
        {"ActivateControllerAction", readController},
        {"AssignControllerAction", readController},
        {"CustomCommandAction", readCustomCommand},
    };
    // Up to version 1.1 this one may stand beside an AssignControllerAction.
    const Element overriding = group.child("OverrideControllerValueAction");
    const Element element = overriding ? overriding : reading.chosen(group);
    const auto reader = readers.find(element.name());
    if (reader == readers.end())
        reading.unsupported(element);
    return reader->second(element, reading);
}

} // namespace

Action readAction(const Element &category, const Reading &reading)
{
    try {
        return readChosen(category, reading);
    } catch (const GiveUp &giveUp) {
        return giveUp.result;
    }
}

} // namespace twinlane::openscenario
