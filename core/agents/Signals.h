#pragma once

#include "core/agents/AgentLog.h"
#include "core/profiles/VehicleModel.h"
#include "core/robot/Scan.h"
#include "core/robot/Twist.h"
#include "core/sensors/Target.h"
#include "core/world/Agent.h"

#include <variant>

namespace twinlane::agents {

// What components send each other. Lateral values are positive to the left.

struct VehicleData {
    const VehicleModel *model = nullptr;
};

/// What a driver sees.
struct DriverView {
    double speed = 0.0;
    bool isInLane = false;     ///< Otherwise the rest about the lane means nothing.
    double offset = 0.0;       ///< From the lane's centre.
    double headingError = 0.0; ///< The lane's heading less the vehicle's.
    double curvature = 0.0;    ///< Of the lane, just ahead.
    double laneWidth = 0.0;
    double gap = infinity; ///< To what is next in the lane.
    double leaderSpeed = 0.0;
};

struct Detection {
    Target target;
    Time seenAt{};
    std::vector<int> sensors; ///< Their ids.
};

struct ObjectList {
    std::shared_ptr<const std::vector<Detection>> detections = std::make_shared<std::vector<Detection>>();
};

struct AccelerationDemand {
    double acceleration = 0.0;
};

struct LateralDemand {
    double shift = 0.0;
    double headingError = 0.0;
    double curvature = 0.0;
};

struct IndicatorDemand {
    Indicator side = Indicator::Off;
};

struct Pedals {
    double accelerator = 0.0;
    double brake = 0.0; ///< As a share of one g.
    int gear = 1;
};

struct Steering {
    double wheelAngle = 0.0; ///< Of the steering wheel.
};

/// How the agent is to move until the next of these comes. Rates serve any step, which a pose would not.
struct Drive {
    std::optional<double> speed; ///< Takes effect at once.
    double acceleration = 0.0;
    double curvature = 0.0;
    double yawRate = 0.0; ///< On top of what the curvature gives.
    double slip = 0.0;    ///< The direction of travel less the heading.
    bool takesScriptedWay = false;
    bool takesScriptedSpeed = false;
    /// Where it is after this step, at `speed`, in place of the rates. For dynamics that run at every step.
    std::optional<Pose> pose;
};

/// Whether the storyboard is steering the agent, and along which trajectory, if along one.
struct Manoeuvre {
    bool isRunning = false;
    std::shared_ptr<const SampledPath> path;
    double distance = 0.0;
};

/// Nothing but the state that every signal has.
struct StateOnly {
};

struct LidarData {
    std::shared_ptr<const Scan> scan; ///< Never null.
};

using Payload =
    std::variant<std::monostate, VehicleData, DriverView, ObjectList, AccelerationDemand, LateralDemand,
                 IndicatorDemand, Pedals, Steering, Drive, Manoeuvre, StateOnly, LidarData, Twist>;

/// In the order of Payload. A port of type Any takes whatever it is given.
enum class SignalType : std::uint8_t {
    Any,
    Vehicle,
    View,
    Objects,
    Acceleration,
    Lateral,
    Indicator,
    Pedals,
    Steering,
    Drive,
    Manoeuvre,
    State,
    Scan,
    Twist
};

struct Signal {
    Payload payload;
    ComponentState state = ComponentState::Disabled;
    std::int16_t origin = -1; ///< The part whose wish it carries, if a driver's or an assistant's.
    std::int16_t winner = -1; ///< The input from which a prioritizer took it.
};

[[nodiscard]] std::string_view nameOf(SignalType type);
[[nodiscard]] std::string_view nameOf(ComponentState state);
/// Vehicle: mass, wheelbase. View: speed, gap, offset. Objects: count. Lateral: shift, heading error. Pedals:
/// accelerator, brake, gear. Drive: acceleration, curvature, whether scripted. Scan: returns, distance ahead.
/// Twist: linear, angular. The others have their one value.
[[nodiscard]] Reading readingOf(const Signal &signal);

} // namespace twinlane::agents
