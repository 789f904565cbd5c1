#pragma once

#include "core/story/StoryStatus.h"
#include "core/world/Agent.h"

namespace twinlane {

/// What conditions look at.
struct Situation {
    const World &world;
    const std::vector<StoryStatus> &story;
    Time now;
};

/// Whether the test is true at this instant, before edges and delays. `subject` is the triggering entity, and
/// null for a condition by value. Whatever cannot be measured is false.
[[nodiscard]] bool holds(const Test &test, AgentId subject, const Situation &situation);

} // namespace twinlane
