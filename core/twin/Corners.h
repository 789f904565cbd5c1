#pragma once

#include "core/road/RoadNetwork.h"

namespace twinlane::twin {

/// What a surveyor can find again on the site: the feet of poles, trees and signs, the corners of objects and
/// buildings, and the lane borders at the ends of roads.
[[nodiscard]] std::vector<Vec3> cornersOf(const RoadNetwork &network);

} // namespace twinlane::twin
