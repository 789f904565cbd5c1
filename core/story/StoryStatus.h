#pragma once

#include "core/scenario/Condition.h"

#include <bitset>

namespace twinlane {

/// Where one storyboard element is in its life.
struct StoryStatus {
    StoryState state = StoryState::Unborn;
    int executions = 0;
    bool hasStarted = false; ///< At any time in the run.
    /// By Transition. Conditions see those of the step before, so their order in the file cannot matter.
    std::bitset<4> transitionsBefore;
    std::bitset<4> transitionsNow;
    std::vector<AgentId> triggeringEntities; ///< Those that met its start trigger.
};

} // namespace twinlane
