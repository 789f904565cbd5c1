#pragma once

#include "core/openscenario/Catalogs.h"
#include "core/openscenario/Scope.h"
#include "core/road/RoadNetwork.h"
#include "core/xml/ElementPath.h"

#include <memory>

// Shared by the parts of the OpenSCENARIO reader.

namespace twinlane::openscenario {

using xml::Element;
using xml::Fields;

/// Thrown once the reason is reported, to give up the action or condition that is being read.
struct GiveUp : std::exception {
    explicit GiveUp(std::string unsupportedElement = {}) : result{std::move(unsupportedElement)} {}
    Ignored result;
};

/// A StoryboardElementStateCondition whose element may not have been read yet.
struct StoryReference {
    ConditionId condition;
    StoryLevel level = StoryLevel::Story;
    std::string name;
    StoryElementId owner; ///< The element whose trigger it is.
    SourceLocation where;
};

/// What is being read, and what has been so far.
struct ReadState {
    const RoadNetwork &network;
    const Catalogs &catalogs;
    Problems &problems;
    Scenario scenario;
    std::map<std::string, AgentId> entitiesByName;
    std::vector<StoryReference> storyReferences;
    xml::PathCache paths;
};

/// An element that stands in place or in a catalog, with the parameters that hold inside it.
struct Definition {
    Element element;
    std::unique_ptr<Scope> scope;
};

/// The reader's state, seen with the parameters of one scope.
class Reading
{
public:
    Reading(ReadState &state, const Scope &scope) : m_state(&state), m_scope(&scope) {}

    [[nodiscard]] Reading within(const Scope &scope) const { return {*m_state, scope}; }
    [[nodiscard]] ReadState &state() const { return *m_state; }
    [[nodiscard]] Problems &problems() const { return m_state->problems; }
    [[nodiscard]] const Scope &scope() const { return *m_scope; }
    [[nodiscard]] Fields fields(const Element &element) const { return m_scope->fields(element); }
    [[nodiscard]] Origin originOf(const Element &element) const;

    // These throw GiveUp on failure.
    /// The entity that the element's entityRef names.
    [[nodiscard]] AgentId entity(const Element &element) const;
    [[nodiscard]] Element child(const Element &parent, std::string_view name) const;
    /// The one child of an element that offers a choice.
    [[nodiscard]] Element chosen(const Element &parent) const;
    /// Follows a CatalogReference; any other element is its own definition.
    [[nodiscard]] Definition define(const Element &element) const;
    [[noreturn]] void unsupported(const Element &element) const;

    /// For an unsupported element that holds throughout a run, unlike an action or a condition.
    void ignoreDefinition(const Element &element) const;
    /// The entities of the EntityRef children, without those that are unknown.
    [[nodiscard]] std::vector<AgentId> entities(const Element &parent) const;

private:
    void warnUnsupported(const Element &element) const;

    ReadState *m_state;
    const Scope *m_scope;
};

[[nodiscard]] Entity readEntity(const Element &scenarioObject, const Reading &reading);
[[nodiscard]] Performance readLimits(const Fields &fields);
void warnOfController(const Element &holder, const Reading &reading);
/// Throws GiveUp.
[[nodiscard]] Position readPosition(const Element &position, const Reading &reading);
/// Takes a PrivateAction, GlobalAction or UserDefinedAction.
[[nodiscard]] Action readAction(const Element &category, const Reading &reading);
[[nodiscard]] Trigger readTrigger(const Element &trigger, StoryElementId owner, const Reading &reading);
void readStoryboard(const Element &storyboard, const Reading &reading);

} // namespace twinlane::openscenario
