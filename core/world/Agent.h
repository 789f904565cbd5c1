#pragma once

#include "core/base/Random.h"
#include "core/scenario/Condition.h"
#include "core/world/LaneTrack.h"
#include "core/world/SampledPath.h"

namespace twinlane {

/// A pose, and the lane at it if there is one.
struct Placement {
    Pose pose;
    std::optional<LaneTrack> track;
};

enum class Indicator : std::uint8_t { Off, Left, Right };

/// What an agent's actions ask of it for one step. Whatever they leave unset, it keeps.
struct Command {
    std::optional<double> speed;
    std::optional<double> left; ///< The new LaneTrack::left.
    /// Whether moving sideways uses up part of the speed, or comes on top of it.
    bool sidewaysCostsProgress = false;
    double extraDistance = 0.0; ///< Along the lane, on top of the speed.
    std::optional<Pose> pose;   ///< Overrides lane keeping.
    bool isSteered = false;     ///< The pose is driven to, so the agent keeps to its own lanes in a junction.
    bool keepsHeight = false;   ///< The pose's height and tilt are meant, whatever road is there.
    Indicator indicator = Indicator::Off;
    std::optional<double> distanceOnPath;
};

/// A lamp that a scenario has switched.
struct SwitchedLamp {
    LampState state;
    Time since{};

    [[nodiscard]] bool isLitAt(Time time) const;
};

/// An agent that advances by fixed steps. It is plain data, so a copy is a checkpoint.
struct Agent {
    Body body;
    bool present = false; ///< False until it is first placed.
    Pose pose;
    double speed = 0.0; ///< Of the reference point along its own path, seen from above.
    double acceleration = 0.0;
    double odometer = 0.0;
    std::optional<LaneTrack> track;
    LanePlace place; ///< Its road is null off the road.
    /// Otherwise it goes straight on, as a pedestrian who faces across the road does.
    bool followsLane = false;
    std::vector<LaneId> route;
    Indicator indicator = Indicator::Off;
    bool isDeleted = false; ///< Then only being added again brings it back.

    std::vector<LaneId> lap;                 ///< What its route goes on with, if that is closed.
    std::optional<Random> whim;              ///< Chooses at each fork, if its route is random.
    std::shared_ptr<const SampledPath> path; ///< While it follows a trajectory.
    double distanceOnPath = 0.0;
    AgentId tractor;
    AgentId trailer;

    double yawRate = 0.0;
    double verticalSpeed = 0.0;
    double verticalAcceleration = 0.0;
    /// By Predicament, for how many seconds it has been in it. Kept only if a condition asks.
    std::array<std::optional<double>, predicamentCount> predicaments;
    std::array<std::optional<double>, driverInputCount> overrides; ///< By DriverInput.
    std::array<SwitchedLamp, drawnLampCount> lamps;                ///< By Lamp.
    VisibilityAction visibility;

    bool hasProfile = false;         ///< Its components drive it.
    bool isInUsersHands = false;     ///< It has been given a speed, or its wheel is taken.
    std::vector<NamedValue> permits; ///< The states that commands have given its components.
    AgentId guest;                   ///< Its id in the History, if it is not an entity.

    [[nodiscard]] Vec2 velocity() const { return direction(pose.heading) * speed; }

    [[nodiscard]] Vec3 spatialVelocity() const { return withZ(velocity(), verticalSpeed); }

    void placeAt(const RoadNetwork &network, const Placement &placement);
    /// Carries out one step of `seconds`. At a dead end the agent stops.
    void move(const RoadNetwork &network, const Command &command, double seconds);
};

/// Moves a track along its lanes to where the point is. Returns false if the lanes end before it.
bool catchUp(const RoadNetwork &network, LaneTrack &track, std::vector<LaneId> &route, Vec2 point);
/// The same point, counted from the lane that holds it if that is another driving lane of the same direction.
[[nodiscard]] LaneTrack inOwnLane(const RoadNetwork &network, const LaneTrack &track);
/// The pose after this distance on a circle.
[[nodiscard]] Pose alongArc(const Pose &pose, double curvature, double distance);

/// The pose on the road's surface if it is over a lane, and otherwise as it is.
[[nodiscard]] Placement settle(const RoadNetwork &network, const Pose &pose, bool knowsHeight);

/// The track turned to an absolute heading.
[[nodiscard]] Placement facing(const RoadNetwork &network, const LaneTrack &track, double heading);

} // namespace twinlane
