#pragma once

#include "core/scenario/Scenario.h"

namespace twinlane {

/// Init's actions in an order that works: the file's, except that an entity gets its place and speed first,
/// and comes after the entities that its actions refer to. The standard has them simultaneous.
[[nodiscard]] std::vector<StoryElementId> initOrder(const Scenario &scenario);

} // namespace twinlane
