#pragma once

#include "core/openscenario/Catalogs.h"
#include "core/openscenario/Scope.h"
#include "core/road/RoadNetwork.h"

namespace twinlane::openscenario {

inline constexpr std::size_t maxEntities = 2000;

/// Reads an <OpenSCENARIO> element that holds a Storyboard. `scope` has the root's parameters. Whatever is
/// defective or unsupported is reported and becomes Ignored. Throws Refusal beyond the limits.
[[nodiscard]] Scenario readScenario(const xml::Element &root, const Scope &scope, const RoadNetwork &network,
                                    const Catalogs &catalogs, Problems &problems);

} // namespace twinlane::openscenario
