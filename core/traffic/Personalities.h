#pragma once

#include "core/traffic/TrafficSettings.h"
#include "core/traffic/Traveller.h"

namespace twinlane {

/// Draws one agent of the archetype. docs/traffic.md lists the personalities.
[[nodiscard]] Character characterOf(const Archetype &archetype, Random &random);

} // namespace twinlane
