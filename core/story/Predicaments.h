#pragma once

#include "core/world/World.h"

namespace twinlane {

/// Call once per step: counts how long each agent has stood, been off the road, or been at a road's end.
void countPredicaments(World &world, double step);

} // namespace twinlane
