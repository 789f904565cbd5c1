#pragma once

#include "core/base/Time.h"
#include "core/road/Furniture.h"
#include "core/scenario/Action.h"
#include "core/scenario/Origin.h"

// OpenSCENARIO's conditions. A new one needs a struct here, a reader in core/openscenario and a case in
// core/story/Conditions.cpp.

namespace twinlane {

using StoryElementId = Id<struct StoryElementTag>;
using ConditionId = Id<struct ConditionTag>;

enum class Rule : std::uint8_t { Equal, NotEqual, Greater, GreaterOrEqual, Less, LessOrEqual };

struct Threshold {
    Rule rule = Rule::Equal;
    double value = 0.0;

    /// Values that differ only by rounding count as equal.
    [[nodiscard]] bool isMetBy(double actual) const;
    /// How far the value is from meeting it. Negative where it does with room to spare.
    [[nodiscard]] double shortfall(double actual) const;
};

/// As numbers if both are, and otherwise as texts.
[[nodiscard]] bool compares(const std::string &actual, Rule rule, const std::string &value);

enum class StoryState : std::uint8_t {
    Unborn,
    Standby,
    Running,
    Complete
}; ///< Unborn: its parent has not started.
enum class Transition : std::uint8_t { Start, End, Stop, Skip };

struct SimulationTimeCondition {
    Threshold time;
};

struct StoryStateCondition {
    StoryElementId element;
    std::variant<StoryState, Transition> awaited;
    /// Whether a transition counts in its own step, and not in the next. That is only for the start of what
    /// holds the condition, which comes first whatever the order in the file.
    bool isImmediate = false;
};

/// Also ParameterCondition and UserDefinedValueCondition.
struct VariableCondition {
    VariableId variable;
    Rule rule = Rule::Equal;
    std::string value;
};

struct TimeOfDayCondition {
    Rule rule = Rule::Equal;
    Time since1970{};
};

struct SignalStateCondition {
    NamedValue state;
};

struct SignalPhaseCondition {
    SignalProgramId program;
    std::size_t phase = 0;
};

/// An entity or a position.
using EntityOrPlace = std::variant<AgentId, Position>;

/// Also RelativeDistanceCondition and ReachPositionCondition.
struct DistanceCondition {
    EntityOrPlace target;
    Metric metric;
    Threshold distance;
};

struct TimeHeadwayCondition {
    AgentId entity;
    Metric metric;
    Threshold headway;
};

struct TimeToCollisionCondition {
    EntityOrPlace target;
    Metric metric;
    Threshold time;
};

enum class Axis : std::uint8_t { Longitudinal, Lateral, Vertical };

/// Also RelativeSpeedCondition.
struct SpeedCondition {
    AgentId relativeTo;
    Threshold speed;
    std::optional<Axis> axis;
};

struct AccelerationCondition {
    Threshold acceleration;
    std::optional<Axis> axis;
};

enum class Predicament : std::uint8_t { Standing, OffRoad, AtEndOfRoad };
inline constexpr std::size_t predicamentCount = 3;

/// StandStillCondition, OffroadCondition and EndOfRoadCondition.
struct PredicamentCondition {
    Predicament predicament = Predicament::Standing;
    double seconds = 0.0;
};

enum class AngleKind : std::uint8_t { Heading, Pitch, Roll };

/// Also RelativeAngleCondition.
struct AngleCondition {
    AgentId relativeTo;
    AngleKind kind = AngleKind::Heading;
    CoordinateSystem system = CoordinateSystem::World;
    double angle = 0.0;
    double tolerance = 0.0;
};

struct TraveledDistanceCondition {
    double distance = 0.0;
};

/// Those whom a condition is about, besides the triggering entity.
struct Company {
    std::vector<AgentId> entities;
    bool hasAmbientVehicles = false;
    bool hasAmbientPedestrians = false;
};

struct CollisionCondition {
    Company others;
};

/// RelativeClearanceCondition.
struct ClearanceCondition {
    Company others;
    std::vector<LaneRange> lanes; ///< Counted to the triggering entity's left. Empty means all.
    double ahead = 0.0;
    double behind = 0.0;
    bool includesOpposite = false;
    bool freespace = false;
};

using Test = std::variant<Ignored, SimulationTimeCondition, StoryStateCondition, DistanceCondition,
                          TimeHeadwayCondition, TimeToCollisionCondition, SpeedCondition,
                          TraveledDistanceCondition, CollisionCondition, VariableCondition,
                          TimeOfDayCondition, SignalStateCondition, SignalPhaseCondition,
                          AccelerationCondition, PredicamentCondition, AngleCondition, ClearanceCondition>;

enum class Measured : std::uint8_t { None, Duration, Length, Velocity, RateOfSpeed, Angle };

/// What a test holds a measured value against.
struct Criterion {
    Threshold threshold;
    Measured measured = Measured::None;
};

/// Nothing for a test that is only true or false.
[[nodiscard]] std::optional<Criterion> criterionOf(const Test &test);

enum class Edge : std::uint8_t { None, Rising, Falling, RisingOrFalling };

struct Condition {
    Test test;
    Edge edge = Edge::None;
    Time delay{};
    bool isByEntity = false;
    std::vector<AgentId> triggeringEntities;
    bool needsAllEntities = false;
    Origin origin;
};

/// True when all the conditions of any one group are.
struct Trigger {
    std::vector<std::vector<ConditionId>> groups;
};

} // namespace twinlane
