#pragma once

#include "core/road/RoadNetwork.h"
#include "viewer/scenery/Mesh.h"

namespace twinlane {

/// The height that most of the roads are at or above.
[[nodiscard]] double groundLevelOf(const RoadNetwork &network);

/// Grass slopes from a raised section's edges down to the ground. Where that would bury another road, as at a
/// bridge, there is only the edge of a deck.
void addBanks(MeshGrid &grid, const RoadNetwork &network, const Road &road, const LaneSection &section,
              const std::vector<double> &stations, double groundLevel);

} // namespace twinlane
