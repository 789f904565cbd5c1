#pragma once

#include "core/scenario/Scenario.h"
#include "core/story/StoryStatus.h"
#include "core/world/World.h"

namespace twinlane {

/// What is amiss once Init is done: entities that have no place, overlap or stand off the road, and fixed
/// routes and positions of later actions that will not work.
[[nodiscard]] Problems reviewStart(const Scenario &scenario, const World &world);

/// The events and acts that never started, though what holds them did.
[[nodiscard]] Problems reviewEnd(const Scenario &scenario, const std::vector<StoryStatus> &statuses,
                                 Time end);

} // namespace twinlane
