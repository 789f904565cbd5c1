#pragma once

#include "core/scenario/Scenario.h"
#include "core/world/World.h"

namespace twinlane {

/// Brings each of the scenario's signal programs to its phase at this time.
void runSignalPrograms(const Scenario &scenario, World &world, Time now);

} // namespace twinlane
