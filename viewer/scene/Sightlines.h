#pragma once

#include "core/road/RoadNetwork.h"
#include "viewer/scene/CameraRig.h"

namespace twinlane {

/// How many of the places the map's buildings hide from the camera.
[[nodiscard]] std::size_t hiddenAmong(const RoadNetwork &network, const Camera &camera,
                                      std::span<const Vec3> places);

/// Frames the points. The 3D camera then looks down as much more steeply as it takes to see the places.
void frameInSight(CameraRig &rig, const RoadNetwork &network, const std::vector<Vec3> &points,
                  std::span<const Vec3> places);

} // namespace twinlane
