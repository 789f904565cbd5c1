#pragma once

#include "core/base/Random.h"
#include "core/robot/Scan.h"
#include "core/sensors/Ground.h"
#include "core/sensors/Target.h"
#include "core/world/Weather.h"

#include <span>

namespace twinlane {

/// Fills in the ranges of a scan whose other members are set, and whose `ranges` have their size.
void castScan(Scan &scan, std::span<const Target *const> targets, const Ground &ground);

/// Adds noise of this deviation, and what the weather does: less range, dropouts and false returns.
void disturb(Scan &scan, const Weather &weather, double noise, Random &random);

} // namespace twinlane
