#pragma once

#include "core/opendrive/ReadRecords.h"

namespace twinlane::opendrive {

/// Nothing if the road is unusable, which is then reported as a blocking problem.
[[nodiscard]] std::optional<Road> readRoad(const Element &element, const ReadContext &context);

} // namespace twinlane::opendrive
