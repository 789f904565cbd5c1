#include "core/openscenario/ActionReaders.h"

namespace twinlane::openscenario {

namespace {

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
        {"AppearanceAction", readChosen},
        {"TrailerAction", readChosen},
        {"InfrastructureAction", readChosen},
        {"TrafficSignalAction", readChosen},
        {"TeleportAction", readTeleport},
        {"SpeedAction", readSpeed},
        {"SpeedProfileAction", readSpeedProfile},
        {"LongitudinalDistanceAction", readDistance},
        {"LateralDistanceAction", readDistance},
        {"LaneChangeAction", readLaneChange},
        {"LaneOffsetAction", readLaneOffset},
        {"SynchronizeAction", readSynchronize},
        {"FollowTrajectoryAction", readFollowTrajectory},
        {"AssignRouteAction", readRouting},
        {"AcquirePositionAction", readRouting},
        {"RandomRouteAction", readRouting},
        {"ControllerAction", readController},
        {"ActivateControllerAction", readController},
        {"VisibilityAction", readVisibility},
        {"LightStateAction", readLightState},
        {"AnimationAction", readAnimation},
        {"ConnectTrailerAction", readTrailer},
        {"DisconnectTrailerAction", readTrailer},
        {"EntityAction", readPresence},
        {"ParameterAction", readVariableChange},
        {"VariableAction", readVariableChange},
        {"SetMonitorAction", readVariableChange},
        {"EnvironmentAction", readEnvironment},
        {"TrafficSignalStateAction", readSignalStateChange},
        {"TrafficSignalControllerAction", readSignalPhaseChange},
        {"TrafficAction", readTraffic},
        {"CustomCommandAction", readCustomCommand},
    };
    const Element element = reading.chosen(group);
    const auto reader = readers.find(element.name());
    if (reader == readers.end())
        reading.unsupported(element);
    return reader->second(element, reading);
}

} // namespace

Action readAction(const Element &category, const Reading &reading)
{
    try {
        Action action = readChosen(category, reading);
        if (!std::holds_alternative<Ignored>(action)
            && isPrivate(action) != (category.name() == "PrivateAction")) {
            reading.problems().error(
                Message("scenario.misplaced", "<%1> does not belong in <%2>, and is ignored"),
                category.location(),
                {std::string(category.firstChild().name()), std::string(category.name())});
            return Ignored{};
        }
        return action;
    } catch (const GiveUp &giveUp) {
        return giveUp.result;
    }
}

} // namespace twinlane::openscenario
