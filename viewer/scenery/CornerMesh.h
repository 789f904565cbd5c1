#pragma once

#include "core/road/RoadNetwork.h"
#include "viewer/scenery/Mesh.h"

namespace twinlane {

/// Carries sidewalks round the corners of junctions where the file lets them end at the arms. This is only
/// drawn: nobody can walk there.
void addSidewalkCorners(MeshGrid &grid, const RoadNetwork &network);

} // namespace twinlane
