#pragma once

#include "core/base/Time.h"
#include "core/story/Easing.h"
#include "core/world/Agent.h"

#include <variant>

// A motion is an action under way for one actor. start() does whatever takes no time and returns the motion
// for the rest, if any; it throws a Refusal without a location if the action cannot be carried out.
// advance() only reads the world and fills in the actor's command, so the order of agents cannot matter.
// It returns true on the motion's last step.

namespace twinlane {

struct Cue {
    AgentId actor;
    Time now{};
    double step = 0.0; ///< Seconds.
};

/// The ways of moving that an action takes over from whichever action had them.
struct Domains {
    bool longitudinal = false;
    bool lateral = false;

    [[nodiscard]] bool overlaps(Domains other) const
    {
        return (longitudinal && other.longitudinal) || (lateral && other.lateral);
    }
};

struct SpeedChange {
    const SpeedAction *action = nullptr;
    double from = 0.0;
    double to = 0.0;
    Transit progress;
};

struct DistanceKeeping {
    const LongitudinalDistanceAction *action = nullptr;
    bool leads = false; ///< Whether the actor is to be ahead.
};

/// A lane change or a lane offset: both move LaneTrack::left.
struct SidewaysShift {
    Shape shape = Shape::Step;
    double from = 0.0;
    double to = 0.0;
    Transit progress;
    bool overDistance = false;
    bool isLaneChange = false;
    const LaneOffsetAction *continuous = nullptr;
};

struct PathFollowing {
    struct Point {
        Pose pose;
        bool hasHeading = false;
        double distance = 0.0;
        double time = 0.0; ///< Simulated seconds, on the first lap.
    };
    std::vector<Point> points;
    bool isTimed = false;
    bool closed = false;
    double distance = 0.0;
};

using Motion = std::variant<SpeedChange, DistanceKeeping, SidewaysShift, PathFollowing>;

[[nodiscard]] Domains domainsOf(const Action &action);

std::optional<Motion> start(const Action &action, const Cue &cue, World &world);
std::optional<Motion> start(const SpeedAction &action, const Cue &cue, World &world);
std::optional<Motion> start(const LongitudinalDistanceAction &action, const Cue &cue, World &world);
std::optional<Motion> start(const LaneChangeAction &action, const Cue &cue, World &world);
std::optional<Motion> start(const LaneOffsetAction &action, const Cue &cue, World &world);
std::optional<Motion> start(const FollowTrajectoryAction &action, const Cue &cue, World &world);

bool advance(SpeedChange &motion, const Cue &cue, const World &world, Command &command);
bool advance(DistanceKeeping &motion, const Cue &cue, const World &world, Command &command);
bool advance(SidewaysShift &motion, const Cue &cue, const World &world, Command &command);
bool advance(PathFollowing &motion, const Cue &cue, const World &world, Command &command);

} // namespace twinlane
