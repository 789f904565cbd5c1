#pragma once

#include "core/road/Road.h"
#include "viewer/scenery/Mesh.h"

namespace twinlane {

/// Adds a sign, a signal head or a road marking, by the German catalogue that OpenDRIVE files mostly use.
/// A sign that it does not know gets a plain plate.
void addSignal(MeshGrid &grid, const Road &road, const Signal &signal);

/// The middles of a signal head's lamps, in the world. A head for pedestrians has its red for amber.
struct SignalLamps {
    Vec3 red;
    Vec3 amber;
    Vec3 green;
    Vec2 facing;
};

[[nodiscard]] SignalLamps lampsOf(const Road &road, const Signal &signal);

/// Zebra stripes over a rectangle. Traffic passes from the side a-b to the side d-c.
void addZebra(Mesh &mesh, Vec3 a, Vec3 b, Vec3 c, Vec3 d);

} // namespace twinlane
