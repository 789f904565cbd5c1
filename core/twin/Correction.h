#pragma once

#include "core/twin/Analysis.h"

// New georeferences for a map. Its roads keep their coordinates.

namespace twinlane::twin {

/// The one under which the fit's marks fall on their surveyed points. Throws Refusal.
[[nodiscard]] Georeference corrected(const Survey &survey, const Analysis &analysis, const Frames &frames);

enum class Anchoring : std::uint8_t {
    Marks,       ///< The marks fall on their points.
    Coordinates, ///< The map was in the points' system already.
    Middle,      ///< Nothing better was known than to put the points over the map's middle.
};

/// One for a map that has none. Throws Refusal if the survey has no points on the Earth.
[[nodiscard]] std::pair<Georeference, Anchoring> georeferenceFrom(const Survey &survey,
                                                                  const RoadNetwork &network);

} // namespace twinlane::twin
