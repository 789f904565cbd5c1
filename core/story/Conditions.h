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

struct Observation {
    bool holds = false;
    std::optional<double> value; ///< What was held against the test's criterion, if it could be measured.
};

/// Whether the test is true at this instant, before edges and delays. `subject` is the triggering entity, and
/// null for a condition by value. Whatever cannot be measured is false. `fixedTarget` keeps the test's
/// position from call to call, if that cannot move.
[[nodiscard]] Observation observe(const Test &test, AgentId subject, const Situation &situation,
                                  std::optional<Placement> &fixedTarget);

} // namespace twinlane
