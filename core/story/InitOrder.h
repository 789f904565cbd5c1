#pragma once

#include "core/scenario/Scenario.h"

namespace twinlane {

/// Init's actions in an order that works: the file's, except that an entity's teleport comes before its other
/// actions, and an entity comes after those that its actions refer to. The standard has them simultaneous.
[[nodiscard]] std::vector<StoryElementId> initOrder(const Scenario &scenario);

} // namespace twinlane
