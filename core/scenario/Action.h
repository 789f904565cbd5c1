#pragma once

#include "core/scenario/GlobalAction.h"
#include "core/scenario/PrivateAction.h"

// A new action needs a struct, a reader in the table in core/openscenario/ReadAction.cpp and a start() in
// core/story.

namespace twinlane {

enum class StoryLevel : std::uint8_t { Storyboard, Story, Act, ManeuverGroup, Maneuver, Event, Action };

/// Stands for an action or condition that is kept in the file but not simulated. It ends at once, or is
/// never true.
struct Ignored {
    /// The element that is not supported. Empty if the reason is a defect in the file, or a vendor's
    /// extension.
    std::string unsupportedElement;
};

using Action =
    std::variant<Ignored, TeleportAction, SpeedAction, SpeedProfileAction, DistanceAction, LaneChangeAction,
                 LaneOffsetAction, SynchronizeAction, FollowTrajectoryAction, RouteAction, ControllerAction,
                 VisibilityAction, AppearanceAction, TrailerAction, PresenceAction, VariableAction,
                 EnvironmentAction, SignalStateAction, SignalPhaseAction, TrafficAction>;

/// Whether it is carried out by each actor, and not once for the world.
[[nodiscard]] bool isPrivate(const Action &action);

} // namespace twinlane
