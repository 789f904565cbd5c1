#pragma once

#include "core/history/Intervention.h"
#include "core/world/Agent.h"

// How a stepped agent follows the user's orders.

namespace twinlane {

/// The speed one step nearer to the target, at an everyday rate.
[[nodiscard]] double speedTowards(const Agent &agent, double target, double seconds);

/// Keys are all or nothing, so full lock is what is comfortable at the speed, and with no key down a vehicle
/// that points nearly along its lane straightens out and follows it. `curvature` is kept from step to step.
[[nodiscard]] Command driveByHand(const RoadNetwork &network, const Agent &agent, DriverInputs inputs,
                                  double &curvature, double seconds);

[[nodiscard]] Command driveToLaneCenter(const RoadNetwork &network, const Agent &agent, double speed,
                                        double &curvature, double seconds);

} // namespace twinlane
