#pragma once

#include "core/scenario/Condition.h"

namespace twinlane {

struct StoryEvent {
    Time time{};
    StoryElementId element;
    Transition transition = Transition::Start;
    AgentId actor; ///< Set for a private action, which has an event per actor.
};

} // namespace twinlane
