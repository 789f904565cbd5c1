#pragma once

#include "core/scenario/Body.h"
#include "core/scenario/Position.h"

#include <string>
#include <vector>

// OpenSCENARIO's actions. A new one needs a struct here, a reader in core/openscenario/ReadAction.cpp and a
// start() in core/story.

namespace twinlane {

enum class StoryLevel : std::uint8_t { Storyboard, Story, Act, ManeuverGroup, Maneuver, Event, Action };

enum class Shape : std::uint8_t { Step, Linear, Cubic, Sinusoidal };
enum class Dimension : std::uint8_t { Duration, OverDistance, Rate };

struct Dynamics {
    Shape shape = Shape::Step;
    Dimension dimension = Dimension::Duration;
    double value = 0.0;
};

enum class CoordinateSystem : std::uint8_t { Entity, Road, World };
enum class DistanceType : std::uint8_t { Euclidean, Longitudinal, Lateral };

/// How the distance between two things is measured.
struct Metric {
    DistanceType type = DistanceType::Euclidean;
    CoordinateSystem system = CoordinateSystem::Entity;
    bool freespace = false; ///< Between bounding boxes, not reference points.
};

/// Stands for an action or condition that is kept in the file but not simulated. It ends at once, or is
/// never true.
struct Ignored {
    /// The element of the standard that is not supported. Empty if the reason is a defect in the file, or a
    /// vendor's extension.
    std::string unsupportedElement;
};

struct TeleportAction {
    Position position;
};

struct SpeedAction {
    Dynamics dynamics;
    double value = 0.0;
    AgentId relativeTo;
    bool isFactor = false;
    bool continuous = false;
};

enum class Displacement : std::uint8_t { Any, Trailing, Leading };

struct LongitudinalDistanceAction {
    AgentId entity;
    double distance = 0.0;
    std::optional<double> timeGap; ///< Replaces the distance.
    Metric metric;
    Displacement displacement = Displacement::Trailing;
    bool continuous = false;
    std::optional<Performance> constraints; ///< Without them, the actor is placed at once.
};

struct LaneChangeAction {
    Dynamics dynamics;
    int lane = 0; ///< An id, or a count of lanes to the left of `relativeTo`.
    AgentId relativeTo;
    double targetOffset = 0.0;
};

struct LaneOffsetAction {
    Shape shape = Shape::Step;
    double maxLateralAcceleration = infinity;
    double offset = 0.0;
    AgentId relativeTo;
    bool continuous = false;
};

struct Vertex {
    Position position;
    double time = 0.0;
};

struct Timing {
    bool absolute = false;
    double scale = 1.0;
    double offset = 0.0;
};

struct FollowTrajectoryAction {
    std::vector<Vertex> polyline;
    bool closed = false;
    std::optional<Timing> timing; ///< Without it, the actor keeps its own speed.
    double initialDistance = 0.0;
};

/// AssignRouteAction, and AcquirePositionAction as a route with one waypoint.
struct RouteAction {
    std::vector<Position> waypoints;
};

/// Activates or assigns a controller. Twinlane knows none, so the entity moves as if it had none.
struct ControllerAction {
};

using Action =
    std::variant<Ignored, TeleportAction, SpeedAction, LongitudinalDistanceAction, LaneChangeAction,
                 LaneOffsetAction, FollowTrajectoryAction, RouteAction, ControllerAction>;

} // namespace twinlane
