#pragma once

#include "core/authoring/Values.h"
#include "core/xml/Editing.h"

// Shared by the edits of entities.

namespace twinlane::authoring {

[[nodiscard]] xml::NewElement lanePosition(const RoadNetwork &network, const LanePlace &place);

/// Without a heading.
[[nodiscard]] xml::NewElement worldPosition(Vec3 point);

/// A <PrivateAction> that sets the speed at once.
[[nodiscard]] xml::NewElement speedAction(const std::string &speed);

} // namespace twinlane::authoring
