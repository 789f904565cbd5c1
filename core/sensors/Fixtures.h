#pragma once

#include "core/road/RoadNetwork.h"
#include "core/sensors/Target.h"

namespace twinlane {

/// The road's objects that stand in the way of sight and of vehicles. One with an outline, or a long one, is
/// made of several thin targets that share its id.
struct Fixtures {
    TargetGrid grid;
    TargetGrid steps; ///< What is too low to be in the grid, but no paint. Only robots and lidars notice it.
    std::vector<std::string> names; ///< From the first id on.

    /// `firstId` is the first object's.
    [[nodiscard]] static Fixtures of(const RoadNetwork &network, AgentId firstId);
};

} // namespace twinlane
