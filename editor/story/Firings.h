#pragma once

#include "core/project/Project.h"
#include "viewer/timeline/Tracks.h"

// When triggers fired in a run, and why.

namespace twinlane {

/// The times at which the <StartTrigger> or <StopTrigger> of an event, an act or the storyboard took effect.
[[nodiscard]] std::vector<Time> firingsOf(const History &history, const ElementRef &owner,
                                          std::string_view trigger);

/// The conditions that made a trigger fire at this time. Those on the clock speak for themselves, and are
/// left out.
[[nodiscard]] std::vector<Cause> causesOf(const History &history, const xml::Element &trigger, Time fired);

} // namespace twinlane
