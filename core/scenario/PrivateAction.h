#pragma once

#include "core/scenario/Body.h"
#include "core/scenario/Paths.h"

#include <array>
#include <string>

// OpenSCENARIO's actions on one entity.

namespace twinlane {

enum class Shape : std::uint8_t { Step, Linear, Cubic, Sinusoidal };
enum class Dimension : std::uint8_t { Duration, OverDistance, Rate };

struct Dynamics {
    Shape shape = Shape::Step;
    Dimension dimension = Dimension::Duration;
    double value = 0.0;
    bool follows =
        false; ///< Whether the shape is only a target, to be followed within all the actor's limits.
};

enum class CoordinateSystem : std::uint8_t { Entity, Road, World, Lane, Trajectory };
enum class DistanceType : std::uint8_t { Euclidean, Longitudinal, Lateral };

/// How the distance between two things is measured.
struct Metric {
    DistanceType type = DistanceType::Euclidean;
    CoordinateSystem system = CoordinateSystem::Entity;
    bool freespace = false; ///< Between bounding boxes, not reference points.
};

struct TeleportAction {
    Position position;
};

/// A speed, or a difference from or a factor of another entity's.
struct SpeedTarget {
    double value = 0.0;
    AgentId relativeTo;
    bool isFactor = false;
};

struct SpeedAction {
    Dynamics dynamics;
    SpeedTarget target;
    bool continuous = false;
};

struct SpeedProfileAction {
    struct Entry {
        double speed = 0.0;
        std::optional<double> time; ///< Since the entry before. Without it, as soon as the limits allow.
    };
    std::vector<Entry> entries;
    AgentId relativeTo;
    bool follows = false;
    Performance constraints;
};

/// The actor's side of another entity. Positive is ahead, or to the left.
enum class Displacement : std::uint8_t { Any, Negative, Positive };

/// LongitudinalDistanceAction or LateralDistanceAction, as the metric's type says.
struct DistanceAction {
    AgentId entity;
    double distance = 0.0;
    std::optional<double> timeGap; ///< Replaces the distance.
    Metric metric;
    Displacement displacement = Displacement::Negative;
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

/// Sets the actor's speed so that it reaches its target when the master reaches its own.
struct SynchronizeAction {
    AgentId master;
    Position masterTarget;
    Position target;
    double masterTolerance = 0.0;
    double tolerance = 0.0;
    std::optional<SpeedTarget> finalSpeed;
    /// The last metres or seconds are covered at the final speed.
    double steadyDistance = 0.0;
    double steadyTime = 0.0;
};

struct Timing {
    bool absolute = false;
    double scale = 1.0;
    double offset = 0.0;
};

struct FollowTrajectoryAction {
    Trajectory trajectory;
    std::optional<Timing> timing; ///< Without it, the actor keeps its own speed.
    double initialDistance = 0.0;
    bool follows = false; ///< Whether the actor steers towards the trajectory, or is held on it.
};

/// AssignRouteAction; AcquirePositionAction as a route with one waypoint; RandomRouteAction with none.
struct RouteAction {
    Itinerary itinerary;
};

enum class DriverInput : std::uint8_t { Throttle, Brake, Clutch, ParkingBrake, SteeringWheel, Gear };
inline constexpr std::size_t driverInputCount = 6;

/// Activates or assigns a controller, or overrides its inputs. Twinlane knows no controller, so only the
/// overrides move anything. Also the custom command SetComponentState.
struct ControllerAction {
    struct Override {
        DriverInput input = DriverInput::Throttle;
        /// A pedal's share, the steering wheel's angle or the gear's number. Nothing ends the override.
        std::optional<double> value;
        bool isForce = false; ///< A brake's value is in newtons.
    };
    std::vector<Override> overrides;
    std::string component;
    std::string permit; ///< The state that the component may reach.
};

struct VisibilityAction {
    bool toEye = true;
    bool toTraffic = true;
    bool toSensors = true;
};

enum class Lamp : std::uint8_t { Left, Right, Hazard, Brake, Other };
inline constexpr std::size_t drawnLampCount = 4;

struct LampState {
    enum class Mode : std::uint8_t { On, Flashing, Off };
    Mode mode = Mode::Off;
    double onSeconds = 0.5;
    double offSeconds = 0.5;
};

/// LightStateAction, or with Lamp::Other also AnimationAction. It takes effect at once, and lasts its time.
struct AppearanceAction {
    std::string part;
    std::string value;
    double seconds = 0.0;
    Lamp lamp = Lamp::Other;
    LampState state;
};

struct TrailerAction {
    AgentId trailer; ///< Null disconnects.
};

} // namespace twinlane
