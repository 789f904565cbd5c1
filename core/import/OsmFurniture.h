#pragma once

#include "core/import/OsmExtract.h"
#include "core/roadwork/Draft.h"

namespace twinlane::import {

/// Puts the extract's lights, signs, crossings and buildings on its finished roads. `onRoads` are the nodes
/// of those. Returns how many buildings were left out.
std::size_t furnishFromOsm(roadwork::Draft &draft, const OsmExtract &extract, const std::set<OsmId> &onRoads);

} // namespace twinlane::import
