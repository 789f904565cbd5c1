#pragma once

#include "core/base/Id.h"
#include "core/streets/Streets.h"
#include "core/traffic/Schedule.h"

// A lock is not stored: it is what a schedule implies for a stretch with conflicts. So the two cannot
// disagree, and cutting a schedule releases its locks.

namespace twinlane {

/// From the tick before the front enters the stretch, which is on the odometer, until the rear has left it.
/// It begins never if the schedule does not get that far, and ends never if it stops there.
[[nodiscard]] inline Period passage(const Schedule &schedule, Distance length, Stretch stretch)
{
    const Tick entered = schedule.arrivalAt(stretch.from + 1);
    return entered == never ? Period{never, never}
                            : Period{entered - 1, schedule.arrivalAt(stretch.to + length)};
}

struct Lock {
    AgentId holder;
    CorridorId corridor;
    Stretch stretch;
    Period period;
    /// A primary lock is on the holder's own way. It puts secondary ones on the stretches that conflict with
    /// it.
    bool isPrimary = true;
};

/// The locks that follow from a schedule, for a body of this length and gauge.
[[nodiscard]] std::vector<Lock> locksOf(const Streets &streets, AgentId holder, const Schedule &schedule,
                                        Distance length, Gauge gauge);

} // namespace twinlane
