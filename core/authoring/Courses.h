#pragma once

#include "core/road/RoadNetwork.h"

// The geometry of drawing ways.

namespace twinlane::authoring {

/// How far from `from` to `to` the segment comes nearest to the point, seen from above: zero to one.
[[nodiscard]] double nearestShare(Vec3 from, Vec3 to, Vec3 point);

/// As few of the points as keep the line within `tolerance` of all. The ends stay.
[[nodiscard]] std::vector<Vec3> simplified(const std::vector<Vec3> &points, double tolerance);

/// The middle of the lanes on the shortest way between two places. Empty if there is none.
[[nodiscard]] std::vector<Vec3> courseBetween(const RoadNetwork &network, const LanePlace &from,
                                              const LanePlace &to);

} // namespace twinlane::authoring
