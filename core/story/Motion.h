#pragma once

#include "core/scenario/Scenario.h"
#include "core/story/Easing.h"
#include "core/world/World.h"

// A motion is an action under way for one actor. start() does whatever takes no time and returns the motion
// for the rest, if any; it throws a Refusal without a location if the action cannot be carried out.
// advance() only reads the world and fills in the actor's command, so the order of agents cannot matter.
// It returns true on the motion's last step.

namespace twinlane {

struct Cue {
    const Scenario &scenario;
    AgentId actor; ///< Null for a global action.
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

struct SpeedProfile {
    const SpeedProfileAction *action = nullptr;
    std::size_t entry = 0; ///< The one that it is heading for.
    double from = 0.0;
    double elapsed = 0.0; ///< Since the entry before.
};

struct DistanceKeeping {
    const DistanceAction *action = nullptr;
    bool leads = false; ///< Whether the actor is to be ahead.
};

struct SideKeeping {
    const DistanceAction *action = nullptr;
    bool isLeft = false; ///< Whether the actor is to be to the other's left.
    double sidewaysSpeed = 0.0;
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

struct Synchronizing {
    struct Approach {
        Vec2 target;
        double arrival = 0.0; ///< The odometer's reading there.
    };
    const SynchronizeAction *action = nullptr;
    Approach own;
    Approach master;
    Time nextSurvey{};
};

/// The actor's `path` is the way.
struct PathFollowing {
    const FollowTrajectoryAction *action = nullptr;
    double distance = 0.0;
    bool isBackwards = false;   ///< Whether the actor's rear goes first.
    bool keepsHeadings = false; ///< Whether the points' headings are the actor's own, and not the way's.
    double timeShift = 0.0;     ///< From the path's times to the run's.
};

struct Transformation {
    Transit progress;
};

using Motion = std::variant<SpeedChange, SpeedProfile, DistanceKeeping, SideKeeping, SidewaysShift,
                            Synchronizing, PathFollowing, Transformation>;
using Started = std::optional<Motion>;

[[nodiscard]] Domains domainsOf(const Action &action);

Started start(const Action &action, const Cue &cue, World &world);
Started start(const TeleportAction &action, const Cue &cue, World &world);
Started start(const SpeedAction &action, const Cue &cue, World &world);
Started start(const SpeedProfileAction &action, const Cue &cue, World &world);
Started start(const DistanceAction &action, const Cue &cue, World &world);
Started start(const LaneChangeAction &action, const Cue &cue, World &world);
Started start(const LaneOffsetAction &action, const Cue &cue, World &world);
Started start(const SynchronizeAction &action, const Cue &cue, World &world);
Started start(const FollowTrajectoryAction &action, const Cue &cue, World &world);
Started start(const RouteAction &action, const Cue &cue, World &world);
Started start(const ControllerAction &action, const Cue &cue, World &world);
Started start(const VisibilityAction &action, const Cue &cue, World &world);
Started start(const AppearanceAction &action, const Cue &cue, World &world);
Started start(const TrailerAction &action, const Cue &cue, World &world);
Started start(const PresenceAction &action, const Cue &cue, World &world);
Started start(const VariableAction &action, const Cue &cue, World &world);
Started start(const EnvironmentAction &action, const Cue &cue, World &world);
Started start(const SignalStateAction &action, const Cue &cue, World &world);
Started start(const SignalPhaseAction &action, const Cue &cue, World &world);
Started start(const TrafficAction &action, const Cue &cue, World &world);

bool advance(SpeedChange &motion, const Cue &cue, const World &world, Command &command);
bool advance(SpeedProfile &motion, const Cue &cue, const World &world, Command &command);
bool advance(DistanceKeeping &motion, const Cue &cue, const World &world, Command &command);
bool advance(SideKeeping &motion, const Cue &cue, const World &world, Command &command);
bool advance(SidewaysShift &motion, const Cue &cue, const World &world, Command &command);
bool advance(Synchronizing &motion, const Cue &cue, const World &world, Command &command);
bool advance(PathFollowing &motion, const Cue &cue, const World &world, Command &command);
bool advance(Transformation &motion, const Cue &cue, const World &world, Command &command);

} // namespace twinlane
