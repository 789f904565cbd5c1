#pragma once

#include "core/streets/Streets.h"
#include "core/traffic/Trail.h"

// An indicator never depends on what is decided later, so it is the same whenever the trail was logged.

namespace twinlane {

/// For the next turn or lane change in a schedule that is decided now.
[[nodiscard]] Announcement announce(const Streets &streets, const Schedule &schedule, Tick now);

/// For the turn or lane change that is under way at this tick and distance, or else as announced.
[[nodiscard]] Indicator indicatorAt(const Streets &streets, const Trail &trail, Tick tick, double distance);

/// The side on which one place lies, seen from another with this heading.
[[nodiscard]] inline Indicator sideOf(Vec3 to, Vec3 from, double heading)
{
    return direction(heading).cross((to - from).xy()) > 0.0 ? Indicator::Left : Indicator::Right;
}

} // namespace twinlane
