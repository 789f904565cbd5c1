#pragma once

#include "core/authoring/Change.h"
#include "core/xml/Editing.h"

namespace twinlane::authoring {

/// Where the user points, and how that is to be written.
struct Spot {
    Pose pose;
    std::optional<LanePlace> place; ///< If it is bound to a lane, and not free.
    bool isAimed = false;           ///< Whether one on a lane has a heading of its own.
    AgentId anchor;                 ///< The entity that it is relative to, if any.
};

/// On the lane, facing its driving direction.
[[nodiscard]] Spot spotOn(const RoadNetwork &network, const LanePlace &place);

/// A <LanePosition> or <WorldPosition>. With an anchor it is a <RelativeLanePosition> on the anchor's road,
/// and a <RelativeObjectPosition> elsewhere. `start` is the world after Init.
[[nodiscard]] xml::NewElement positionAt(const Project &project, const World &start, const Spot &spot);

} // namespace twinlane::authoring
