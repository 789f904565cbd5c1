#pragma once

#include "core/authoring/Values.h"
#include "core/xml/Editing.h"

// Shared by the edits of entities.

namespace twinlane::authoring {

[[nodiscard]] xml::NewElement lanePosition(const RoadNetwork &network, const LanePlace &place);

/// A <PrivateAction> that sets the speed at once.
[[nodiscard]] xml::NewElement speedAction(const std::string &speed);

/// The elements of the scenario's file whose entityRef, or the like, names the entity, each with that
/// attribute.
[[nodiscard]] std::vector<std::pair<xml::Element, std::string_view>> referencesTo(const Project &project,
                                                                                  AgentId entity);

} // namespace twinlane::authoring
