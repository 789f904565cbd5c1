#pragma once

#include "core/road/RoadNetwork.h"
#include "core/traffic/TrafficSettings.h"
#include "core/xml/Schema.h"

// The project file's <Traffic> element. See docs/formats.md.

namespace twinlane {

/// Its part of the project file's schema.
[[nodiscard]] std::vector<xml::ElementKind> trafficElements();

/// What names a road, lane, junction or entity that does not exist is reported and left out.
[[nodiscard]] TrafficSettings readTraffic(const xml::Element &traffic, const RoadNetwork &network,
                                          const Scenario &scenario, Problems &problems);

} // namespace twinlane
