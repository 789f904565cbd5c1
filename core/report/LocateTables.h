#pragma once

#include "core/base/Files.h"
#include "core/base/Problem.h"
#include "core/road/RoadNetwork.h"

// Converts CSV tables between road and world space. Each gives a CSV row per input row; one that has no
// answer is left empty and reported. A table that cannot be read throws Refusal.

namespace twinlane {

/// From road,lane,s,offset to x,y,z,heading. The offset may be left out.
[[nodiscard]] std::string locateInWorld(const RoadNetwork &network, std::string bytes, const Path &path,
                                        Problems &problems);

/// From x,y,z to road,lane,s,offset. The z may be left out.
[[nodiscard]] std::string locateOnRoads(const RoadNetwork &network, std::string bytes, const Path &path,
                                        Problems &problems);

} // namespace twinlane
