#pragma once

#include "core/base/Problem.h"
#include "core/scenario/Body.h"
#include "core/scenario/Condition.h"

#include <set>
#include <string>
#include <vector>

namespace twinlane {

/// Names an XML element in a way that outlives edits of its document.
struct ElementRef {
    std::string file;
    std::string path; ///< As xml::pathOf() gives it.

    bool operator==(const ElementRef &) const = default;
};

/// The XML element that something was read from.
struct Origin {
    ElementRef element;
    int line = 0;

    [[nodiscard]] SourceLocation where() const { return {element.file, line}; }
};

struct Entity {
    std::string name;
    Body body;
    Origin origin;
};

struct Parameter {
    std::string name;
    std::string value; ///< After overrides and expressions.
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
    std::set<std::string> unsupportedDefinitions; ///< Elements that every run ignores, from its start.

    [[nodiscard]] const Entity &operator[](AgentId id) const { return entities[id.index()]; }
    [[nodiscard]] const StoryElement &operator[](StoryElementId id) const { return elements[id.index()]; }
    [[nodiscard]] AgentId findEntity(std::string_view name) const;
    [[nodiscard]] bool hasStopTrigger() const { return !(*this)[storyboard].stopTrigger.groups.empty(); }
};

} // namespace twinlane
