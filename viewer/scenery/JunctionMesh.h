#pragma once

#include "core/road/RoadNetwork.h"
#include "viewer/scenery/Mesh.h"

namespace twinlane {

/// Paves the gaps between each junction's connecting roads, which OpenDRIVE leaves undefined.
void addJunctionFills(MeshGrid &grid, const RoadNetwork &network);

} // namespace twinlane
