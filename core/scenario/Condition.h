#pragma once

#include "core/base/Time.h"
#include "core/scenario/Action.h"

// OpenSCENARIO's conditions. A new one needs a struct here, a reader in core/openscenario/ReadTrigger.cpp and
// a holds() in core/story/Conditions.cpp.

namespace twinlane {

using StoryElementId = Id<struct StoryElementTag>;
using ConditionId = Id<struct ConditionTag>;

enum class Rule : std::uint8_t { Equal, NotEqual, Greater, GreaterOrEqual, Less, LessOrEqual };

struct Threshold {
    Rule rule = Rule::Equal;
    double value = 0.0;

    /// Values that differ only by rounding count as equal.
    [[nodiscard]] bool isMetBy(double actual) const;
};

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
};

/// An entity or a position.
using Target = std::variant<AgentId, Position>;

/// Also RelativeDistanceCondition and ReachPositionCondition.
struct DistanceCondition {
    Target target;
    Metric metric;
    Threshold distance;
};

struct TimeHeadwayCondition {
    AgentId entity;
    Metric metric;
    Threshold headway;
};

struct TimeToCollisionCondition {
    Target target;
    Metric metric;
    Threshold time;
};

/// Also RelativeSpeedCondition.
struct SpeedCondition {
    AgentId relativeTo;
    Threshold speed;
};

struct TraveledDistanceCondition {
    double distance = 0.0;
};

struct CollisionCondition {
    AgentId entity;
};

using Test = std::variant<Ignored, SimulationTimeCondition, StoryStateCondition, DistanceCondition,
                          TimeHeadwayCondition, TimeToCollisionCondition, SpeedCondition,
                          TraveledDistanceCondition, CollisionCondition>;

enum class Edge : std::uint8_t { None, Rising, Falling, RisingOrFalling };

struct Condition {
    Test test;
    Edge edge = Edge::None;
    Time delay{};
    bool isByEntity = false;
    std::vector<AgentId> triggeringEntities;
    bool needsAllEntities = false;
};

/// True when all the conditions of any one group are.
struct Trigger {
    std::vector<std::vector<ConditionId>> groups;
};

} // namespace twinlane
