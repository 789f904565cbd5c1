#pragma once

#include "core/base/Problem.h"
#include "core/scenario/Body.h"
#include "core/scenario/Condition.h"

#include <set>
#include <string>
#include <vector>

namespace twinlane {

struct Entity {
    std::string name;
    Body body;
    Origin origin;
    AgentId trailer;                       ///< Which it tows from the start.
    std::optional<Position> fixedPosition; ///< Of one that is an object of the road.
};

struct Parameter {
    std::string name;
    std::string value; ///< After overrides and expressions.
};

/// A variable, a monitor, or a parameter that the storyboard changes or tests.
struct Variable {
    std::string name;
    std::string initialValue;
    bool isWhole = false;
};

/// A TrafficSignalController: phases that repeat.
struct SignalProgram {
    struct Phase {
        std::string name;
        Time duration{};
        std::vector<NamedValue> states; ///< Named by the signals' ids.
    };

    std::string name;
    std::vector<Phase> phases;
    Time delay{}; ///< When its first phase begins.

    /// Within the cycle. One past the last phase gives the cycle's length.
    [[nodiscard]] Time startOf(std::size_t phase) const;
};

enum class Priority : std::uint8_t { Parallel, Override, Skip };

/// The standard's word for the level: "story", "maneuverGroup" and so on.
[[nodiscard]] std::string_view nameOf(StoryLevel level);

/// A node of the storyboard. The levels differ only in which members they use, so one state machine runs all.
struct StoryElement {
    StoryLevel level = StoryLevel::Storyboard;
    std::string name;
    Origin origin;
    StoryElementId parent;
    std::vector<StoryElementId> children;
    std::optional<Trigger> startTrigger; ///< Without one, the element starts with its parent.
    Trigger stopTrigger;
    int maxExecutions = 1;
    Priority priority = Priority::Parallel;
    std::vector<AgentId> actors; ///< Of a maneuver group, or of an action in Init.
    bool selectsTriggeringEntities = false;
    Action action;
    bool isPrivate = false; ///< Whether the action is carried out once per actor.
};

/// A scenario ready to run: parameters, expressions and catalogs are resolved, and names have become ids.
struct Scenario {
    static constexpr StoryElementId storyboard{0};

    int minorVersion = 3;
    std::string description;
    std::vector<Parameter> parameters;
    std::vector<Entity> entities; ///< An entity's index is its AgentId.
    std::vector<StoryElement> elements = std::vector<StoryElement>(1);
    std::vector<StoryElementId> init; ///< Actions, which have no parent.
    std::vector<Condition> conditions;
    std::vector<Variable> variables;
    std::vector<SignalProgram> signalPrograms;

    [[nodiscard]] const Entity &operator[](AgentId id) const { return entities[id.index()]; }
    [[nodiscard]] const StoryElement &operator[](StoryElementId id) const { return elements[id.index()]; }
    [[nodiscard]] AgentId findEntity(std::string_view name) const;
    /// How far around the entities its conditions look for ambient agents, if any does.
    [[nodiscard]] std::optional<double> interestInTraffic() const;
    [[nodiscard]] bool hasStopTrigger() const { return !(*this)[storyboard].stopTrigger.groups.empty(); }
};

} // namespace twinlane
