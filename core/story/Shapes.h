#pragma once

#include "core/scenario/Paths.h"
#include "core/world/World.h"

namespace twinlane {

/// The trajectory where its positions are now. `start` stands in for a first clothoid's missing position.
/// Throws a Refusal without a location if one of them is nowhere.
[[nodiscard]] SampledPath layOut(const Trajectory &trajectory, const Pose &start, const World &world);

} // namespace twinlane
