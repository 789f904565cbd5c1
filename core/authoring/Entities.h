#pragma once

#include "core/authoring/Change.h"
#include "core/authoring/Models.h"

namespace twinlane::authoring {

/// The elements that say how an entity starts. Any may be null.
struct StartElements {
    xml::Element block;    ///< Its first <Private> in Init.
    xml::Element position; ///< Such as a <LanePosition>.
    xml::Element speed;    ///< An <AbsoluteTargetSpeed> or <RelativeTargetSpeed>.
    xml::Element gap;      ///< A <LongitudinalDistanceAction> that moves it along from that position at once.
    xml::Element route;    ///< An <AssignRouteAction>.
};

[[nodiscard]] StartElements startOf(const Project &project, AgentId entity);

/// "Truck", or else "Truck2" and so on.
[[nodiscard]] std::string freeEntityName(const Scenario &scenario, std::string_view stem);

/// Adds an entity that starts at a position, such as a <LanePosition>. An object gets no speed.
[[nodiscard]] Change addEntity(const Project &project, const Model &model, const std::string &name,
                               const xml::NewElement &position, double speed);
/// The same for the kind's usual model, facing its lane's driving direction.
[[nodiscard]] Change addEntity(const Project &project, AgentKind kind, const std::string &name,
                               const LanePlace &place, double speed);

/// Makes the entity start at this place, and changes as little of its position as will do: one that is
/// relative to another entity stays so where it can. A route that begins at its start goes on doing so.
/// `start` is the world after Init.
[[nodiscard]] Change moveEntity(const Project &project, const World &start, AgentId entity,
                                const LanePlace &place);

/// Appends a <PrivateAction> to those that the entity starts with.
[[nodiscard]] Change addToInit(const Project &project, AgentId entity, const xml::NewElement &action);

/// For an entity that has no speed in Init yet.
[[nodiscard]] Change addStartSpeed(const Project &project, AgentId entity, const std::string &speed);

} // namespace twinlane::authoring
