#pragma once

#include "core/world/Agent.h"

namespace twinlane {

/// How far the agent has to go to where it passes nearest to the point: along its trajectory, or else its
/// lanes and route, or else straight on. Negative once it has passed.
[[nodiscard]] double distanceOnWay(const RoadNetwork &network, const Agent &agent, Vec2 point);

} // namespace twinlane
