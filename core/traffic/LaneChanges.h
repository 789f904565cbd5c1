#pragma once

#include "core/traffic/Course.h"

namespace twinlane {

/// One who must change lanes looks for a gap from this far before its last chance.
inline constexpr Distance laneChangeNotice = toDistance(400);

/// Changes lanes from the schedule's firm end, if the agent needs or wants to and there is a gap. It occupies
/// both lanes from now until its rear has moved over. Returns whether it still needs a gap, and should look
/// again soon.
bool considerLaneChange(Course &course);

} // namespace twinlane
