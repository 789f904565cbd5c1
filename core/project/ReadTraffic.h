#pragma once

#include "core/road/RoadNetwork.h"
#include "core/traffic/TrafficSettings.h"
#include "core/xml/Fields.h"
#include "core/xml/Schema.h"

// The project file's <Traffic> element. See docs/formats.md.

namespace twinlane {

/// Its part of the project file's schema.
[[nodiscard]] std::vector<xml::ElementKind> trafficElements();

/// What names a road, lane, junction or entity that does not exist is reported and left out.
[[nodiscard]] TrafficSettings readTraffic(const xml::Element &traffic, const RoadNetwork &network,
                                          const Scenario &scenario, Problems &problems);

/// From `begin` and `duration`.
[[nodiscard]] Period readPeriod(const xml::Fields &fields);
/// From `road`, `lane` and `s`. Nothing, after a report, if there is no such place.
[[nodiscard]] std::optional<LanePlace> readLanePlace(const xml::Element &element, const xml::Fields &fields,
                                                     const RoadNetwork &network, Problems &problems);

} // namespace twinlane
