#pragma once

#include "core/traffic/Schedule.h"

namespace twinlane {

/// What the road's friction allows ambient vehicles, in the schedule's units.
///
/// Schedules keep their tail, and are safe by it whatever the road. Where that is slippery, drivers also heed
/// a longer, gentle reach, and so seldom need to brake as hard as the tail would.
struct Grip {
    Acceleration hardest = hardestBraking; ///< In an emergency. Never below the tail's.
    /// The rest counts only on a slippery road.
    bool isSlippery = false;
    Acceleration most = 0; ///< All that the tyres give.
    Acceleration braking = 0;
    Acceleration power = 0;
    int percentOfSpeed = 100;

    /// `friction` is a share of dry asphalt's.
    [[nodiscard]] static Grip at(double friction);

    /// What is left of a speed that is right for a dry road.
    [[nodiscard]] Speed eased(Speed speed) const;
    /// Where gentle braking would bring it to rest. On a road that is not slippery, the tail's reach.
    [[nodiscard]] Distance reachOf(Progress at) const
    {
        return isSlippery ? at.distance + std::max(at.speed * at.speed / braking, brakingDistance(at.speed))
                          : at.reach();
    }
    /// The highest next speed that keeps the gentle reach within the limit, with this many ticks of driving
    /// to spare, or else the lowest that the tyres allow. Expects a slippery road.
    [[nodiscard]] Speed brakeFor(Progress at, Distance limit, Tick spare = 0) const;
};

} // namespace twinlane
