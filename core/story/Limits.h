#pragma once

#include "core/world/World.h"

namespace twinlane {

/// The tighter of each pair of limits.
[[nodiscard]] Performance tighter(const Performance &a, const Performance &b);

/// The speed nearest to `wanted` that a step can reach within the limits of acceleration.
[[nodiscard]] double withinLimits(double wanted, double speed, const Performance &limits, double step);

/// The same within the limits of jerk too. It eases off in time to meet a wanted speed that goes on changing
/// by `trend` each second.
[[nodiscard]] double smoothlyTowards(double wanted, double trend, const Agent &agent,
                                     const Performance &limits, double step);

/// Within the actor's top speed.
[[nodiscard]] double speedOf(const SpeedTarget &target, const Agent &actor, const World &world);

} // namespace twinlane
