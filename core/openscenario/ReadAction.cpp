#include "core/base/Text.h"
#include "core/openscenario/ActionReaders.h"

#include <sstream>

namespace twinlane::openscenario {

namespace {

Action readCustomCommand(const Element &element, const Reading &reading)
{
    if (std::optional<ControllerAction> command = readComponentCommand(element, reading.problems()))
        return std::move(*command);
    reading.problems().warning(
        Message("scenario.custom-command", "the custom command '%1' is kept in the file, and never run"),
        element.location(),
        {std::string(element.value("type").empty() ? trimmed(element.text()) : element.value("type"))});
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

std::optional<ControllerAction> readComponentCommand(const Element &command, Problems &problems)
{
    std::istringstream words{std::string(command.text())};
    std::string verb;
    ControllerAction action;
    words >> verb >> action.component >> action.permit;
    if (verb != "SetComponentState")
        return std::nullopt;
    if (action.permit == "Acting" || action.permit == "Armed" || action.permit == "Disabled")
        return action;
    problems.error(Message("scenario.component-command",
                           "SetComponentState needs a component, and then Acting, Armed or Disabled"),
                   command.location());
    return ControllerAction();
}

Action readAction(const Element &category, const Reading &reading)
{
    try {
        Action action = readChosen(category, reading);
        if (!std::holds_alternative<Ignored>(action) && category.firstChild().name() != "CustomCommandAction"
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
