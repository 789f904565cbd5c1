#pragma once

#include "core/scenario/Body.h"
#include "core/world/LaneTrack.h"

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
    Indicator indicator = Indicator::Off;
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

    [[nodiscard]] Vec2 velocity() const { return direction(pose.heading) * speed; }

    void placeAt(const RoadNetwork &network, const Placement &placement);
    /// Carries out one step of `seconds`. At a dead end the agent stops.
    void move(const RoadNetwork &network, const Command &command, double seconds);
};

/// What exists now.
struct World {
    const RoadNetwork *network = nullptr;
    std::vector<Agent> agents;

    [[nodiscard]] Agent &operator[](AgentId id) { return agents[id.index()]; }
    [[nodiscard]] const Agent &operator[](AgentId id) const { return agents[id.index()]; }
};

/// The pose on the road's surface if it is over a lane, and otherwise as it is.
[[nodiscard]] Placement settle(const RoadNetwork &network, const Pose &pose, bool knowsHeight);

/// The track turned to an absolute heading.
[[nodiscard]] Placement facing(const RoadNetwork &network, const LaneTrack &track, double heading);

} // namespace twinlane
