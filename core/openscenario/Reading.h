#pragma once

#include "core/openscenario/Catalogs.h"
#include "core/openscenario/ReadOpenScenario.h"
#include "core/openscenario/Scope.h"
#include "core/road/RoadNetwork.h"
#include "core/xml/ElementPath.h"

#include <memory>

// Shared by the parts of the OpenSCENARIO reader.

namespace twinlane::openscenario {

using xml::Element;
using xml::Fields;
using xml::Reference;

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

struct DeclaredVariable {
    VariableId id;
    ParameterType type = ParameterType::Text;
};

/// What is being read, and what has been so far.
struct ReadState {
    const RoadNetwork &network;
    const Catalogs &catalogs;
    Problems &problems;
    const ProfileBodies *profileBodies = nullptr; ///< Set for a scenario of openPASS, which bends some rules.
    Scenario scenario;
    std::map<std::string, std::vector<AgentId>> entitiesByName; ///< And selections.
    std::map<std::pair<Reference, std::string>, DeclaredVariable> variables;
    std::optional<std::set<std::string_view>> signalIds; ///< The road's, once they are needed.
    std::optional<MapProjection> projection;             ///< Likewise.
    std::size_t positionCount = 0;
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
    Reading(ReadState &state, const Scope &scope, int depth = 0)
        : m_state(&state), m_scope(&scope), m_depth(depth)
    {
    }

    [[nodiscard]] Reading within(const Scope &scope) const { return {*m_state, scope, m_depth + 1}; }
    [[nodiscard]] ReadState &state() const { return *m_state; }
    [[nodiscard]] Problems &problems() const { return m_state->problems; }
    [[nodiscard]] const Scope &scope() const { return *m_scope; }
    [[nodiscard]] Fields fields(const Element &element) const { return m_scope->fields(element); }
    [[nodiscard]] Origin originOf(const Element &element) const;

    // These throw GiveUp on failure.
    /// The entity that an attribute names.
    [[nodiscard]] AgentId entity(const Element &element, std::string_view attribute = "entityRef") const;
    /// The same where a selection will do too.
    [[nodiscard]] const std::vector<AgentId> &members(const Element &element,
                                                      std::string_view attribute = "entityRef") const;
    /// At least one.
    [[nodiscard]] std::vector<Element> children(const Element &parent, std::string_view name) const;
    [[nodiscard]] Element child(const Element &parent, std::string_view name) const;
    /// The one child of an element that offers a choice.
    [[nodiscard]] Element chosen(const Element &parent) const;
    /// Follows a CatalogReference; any other element is its own definition.
    [[nodiscard]] Definition define(const Element &element) const;
    /// The child of this name, or the CatalogReference that stands for it.
    [[nodiscard]] Definition defineChild(const Element &parent, std::string_view name) const;
    /// The same for an element that is either.
    [[nodiscard]] Definition defineAs(const Element &element, std::string_view name) const;
    [[noreturn]] void unsupported(const Element &element) const;

    /// The entities of the EntityRef children, without those that are unknown.
    [[nodiscard]] std::vector<AgentId> entities(const Element &parent) const;

    /// All vehicles, all pedestrians or all objects, as the kind is one; without a kind, all entities.
    [[nodiscard]] std::vector<AgentId> entitiesLike(std::optional<AgentKind> kind) const;

private:
    ReadState *m_state;
    const Scope *m_scope;
    int m_depth; ///< Of definitions within definitions.
};

void readEntities(const Element &entities, const Reading &reading);
void readVariables(const Element &root, const Reading &reading);
void readSignalPrograms(const Element &signals, const Reading &reading);
void readStoryboard(const Element &storyboard, const Reading &reading);
/// Takes a PrivateAction, GlobalAction or UserDefinedAction.
[[nodiscard]] Action readAction(const Element &category, const Reading &reading);
[[nodiscard]] Trigger readTrigger(const Element &trigger, StoryElementId owner, const Reading &reading);
[[nodiscard]] Performance readLimits(const Fields &fields);
[[nodiscard]] Threshold readThreshold(const Fields &fields);
[[nodiscard]] NamedValue readSignalState(const Element &element, std::string_view idAttribute,
                                         const Reading &reading);
void warnOfController(const Element &holder, const Reading &reading);

// These throw GiveUp.
/// Takes a Vehicle, a Pedestrian or a MiscObject.
[[nodiscard]] Body readBody(const Element &element, const Reading &reading);
/// Takes a ScenarioObject, or a template of one.
[[nodiscard]] Body readBodyOf(const Element &object, const Reading &reading);
[[nodiscard]] Position readPosition(const Element &position, const Reading &reading);
/// The element's child <Position>.
[[nodiscard]] Position readPositionIn(const Element &holder, const Reading &reading);
/// An s beyond the road is moved to its end.
[[nodiscard]] std::pair<RoadId, double> readRoadAndS(const Element &element, const Reading &reading);
/// Both take the element that holds the definition or a CatalogReference to it.
[[nodiscard]] Itinerary readItinerary(const Element &holder, const Reading &outer);
[[nodiscard]] Trajectory readTrajectory(const Element &holder, const Reading &outer);
[[nodiscard]] SignalPhaseAction readSignalPhase(const Element &element, const Reading &reading);
[[nodiscard]] Time readDateTime(const Element &element, const Reading &reading);
[[nodiscard]] Test readEntityTest(const Element &element, const Reading &reading);
[[nodiscard]] Test readVariableTest(const Element &element, const Reading &reading);

} // namespace twinlane::openscenario
