#pragma once

#include "core/sensors/Target.h"

#include <span>

namespace twinlane {

/// What a sensor covers, seen from above.
struct Sector {
    Vec3 origin;
    double heading = 0.0;
    double range = 0.0;
    double angle = 0.0; ///< The whole opening.
    bool hasShadows = true;

    /// The same, given in a vehicle's frame, with the vehicle at this pose.
    [[nodiscard]] Sector carriedBy(const Pose &vehicle) const;
};

/// A target that reaches into a sector.
struct Glimpse {
    const Target *target = nullptr;
    double share = 0.0; ///< Of its whole area, what is in the sector and in no shadow.
    AgentId occluder;   ///< What hides the most of it.
};

/// In the order of the targets. The sector is cut into wedges at every corner, so within one the targets keep
/// their order by distance, and one ray tells what is lit.
[[nodiscard]] std::vector<Glimpse> sweep(const Sector &sector, std::span<const Target *const> targets);
/// The far edge of what is lit, from right to left.
[[nodiscard]] std::vector<Vec2> litRim(const Sector &sector, std::span<const Target *const> targets);

} // namespace twinlane
