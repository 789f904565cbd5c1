#pragma once

#include "core/story/StoryStatus.h"
#include "core/world/World.h"

namespace twinlane {

/// What conditions look at.
struct Situation {
    const World &world;
    const std::vector<StoryStatus> &story;
    Time now;
};

/// Whether the test is true at this instant, before edges and delays. `subject` is the triggering entity, and
/// null for a condition by value. Whatever cannot be measured is false. `fixedTarget` keeps the test's
/// position from call to call, if that cannot move.
[[nodiscard]] bool holds(const Test &test, AgentId subject, const Situation &situation,
                         std::optional<Placement> &fixedTarget);

} // namespace twinlane
