#pragma once

#include "core/road/Road.h"
#include "viewer/scenery/Mesh.h"

namespace twinlane {

/// Adds a road object with all its repeats, outlines and markings.
void addObject(MeshGrid &grid, const Road &road, const RoadObject &object);

} // namespace twinlane
