#pragma once

#include "core/base/Problem.h"
#include "core/road/RoadNetwork.h"
#include "core/xml/Element.h"

namespace twinlane::roadcheck {

/// What breaks a rule of OpenDRIVE, as errors, and what is suspicious, as warnings, beyond what reading the
/// file has found. `network` is what was read from `root`.
[[nodiscard]] Problems checkRoads(const xml::Element &root, const RoadNetwork &network);

} // namespace twinlane::roadcheck
