#pragma once

#include "core/profiles/Profiles.h"
#include "core/road/RoadNetwork.h"
#include "core/xml/Element.h"

namespace twinlane::openpass {

// What openPASS makes of a scenario.

/// Reads a scenario in the style of OpenSCENARIO 0.9, as far as openPASS 0.6 does.
[[nodiscard]] Scenario readLegacyScenario(const xml::Element &root, const RoadNetwork &network,
                                          const Profiles &profiles, Problems &problems);
/// Casts the entities that name agent profiles, and reads how their starts vary. For both generations.
void readCast(const xml::Element &root, const Scenario &scenario, Profiles &profiles, Problems &problems);
/// Takes the end time out of the stop trigger, so that another can replace it. Nothing if there is none.
[[nodiscard]] std::optional<Time> takeEndTime(Scenario &scenario);
/// The body that stands for an agent profile until a run draws one.
[[nodiscard]] Body nominalBodyOf(const Profiles &profiles, const std::string &agentProfile);

} // namespace twinlane::openpass
