#pragma once

#include "core/base/Files.h"
#include "core/base/Problem.h"
#include "core/roadwork/Presets.h"

#include <functional>

namespace twinlane::import {

// Whole maps, as the text of OpenDRIVE 1.7 files.

struct ImportedMap {
    std::string text;
    Problems omissions; ///< What the source has and the map lacks, as warnings.
};

/// Told the share that is done, from time to time. It may throw to give up.
using Progress = std::function<void(double)>;

inline constexpr std::size_t maxOsmWays = 30'000;

/// From an .osm or .osm.pbf file. Throws Refusal if that is malformed, has no roads, or has more than
/// maxOsmWays.
[[nodiscard]] ImportedMap importOsm(const Path &file, bool keepsLeft, const Progress &progress = {});

struct GridCity {
    static constexpr int mostStreets = 50;
    static constexpr double leastBlock = 50.0;
    static constexpr double mostBlock = 2000.0;

    int columns = 4; ///< Streets from south to north, at least two.
    int rows = 4;
    double block = 120.0;   ///< From one street to the next.
    int avenueEvery = 3;    ///< Every so many streets is an avenue, or none at zero.
    bool hasSignals = true; ///< Wherever an avenue is crossed.
    bool hasBuildings = true;
    bool keepsLeft = false;
};

[[nodiscard]] ImportedMap generateGrid(const GridCity &city, const Progress &progress = {});

} // namespace twinlane::import
