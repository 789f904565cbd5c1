#pragma once

#include "core/analysis/TriggerReport.h"
#include "editor/session/Session.h"
#include "editor/why/Explanation.h"

namespace twinlane {

/// The innermost element of the storyboard that the one selected thing is, or is part of. Null for Init.
[[nodiscard]] StoryElementId selectedStoryElement(const Scenario &scenario,
                                                  const std::vector<ElementRef> &selection);

/// Such as "Ego is within 30 m of Target".
[[nodiscard]] QString clauseOf(const Project &project, const Condition &condition);

/// Whether the trigger fired, and what became of each condition. It offers to drop an edge that was missed.
void explainTrigger(Explanation &text, Session &session, const TriggerReport &report);

} // namespace twinlane
