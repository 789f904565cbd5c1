#pragma once

#include "core/road/RoadNetwork.h"

namespace twinlane::survey {

/// A straight way over the road, from one sidewalk to another.
struct Crossing {
    Located from;
    Located to;
};

/// The file's crosswalks and zebra markings, and a crossing over each arm of a junction that has none nearby.
[[nodiscard]] std::vector<Crossing> findCrossings(const RoadNetwork &network);

} // namespace twinlane::survey
