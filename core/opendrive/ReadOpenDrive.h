#pragma once

#include "core/road/RoadNetwork.h"
#include "core/xml/Element.h"

#include <memory>

namespace twinlane::opendrive {

/// Reads an <OpenDRIVE> element. A road that is unusable is reported and left out; the rest is kept.
/// Throws Refusal if the network is beyond the limits.
[[nodiscard]] std::shared_ptr<const RoadNetwork> readNetwork(const xml::Element &root, Problems &problems);

} // namespace twinlane::opendrive
