#pragma once

#include "core/streets/Streets.h"

namespace twinlane {

/// Null stands for the borders between the districts, and for all of a map that has none.
using DistrictId = Id<struct DistrictTag>;

/// Parts of a map that can be planned at the same time: whoever is in one never looks at a corridor of
/// another. They depend on the map alone, so the number of threads changes no result.
struct Districts {
    std::size_t count = 0;
    std::vector<DistrictId> ofCorridor;

    [[nodiscard]] DistrictId of(CorridorId id) const { return ofCorridor[id.index()]; }
};

/// Halves the map this many times over, by the length of its corridors.
[[nodiscard]] Districts halve(const Streets &streets, int times);

/// As many as leave only a little of the map to the borders, which one thread must plan.
[[nodiscard]] Districts divideIntoDistricts(const Streets &streets);

} // namespace twinlane
