#pragma once

#include "core/import/OsmExtract.h"
#include "core/roadwork/Presets.h"

#include <optional>

namespace twinlane::import {

/// What a way's tags say about its road.
struct WayDesign {
    roadwork::RoadDesign road;
    std::string name;
    int layer = 0;
    bool isOneWay = false;
    bool isRing = false;
    bool runsBackwards = false; ///< Whether its traffic goes against the order of its nodes.

    bool operator==(const WayDesign &) const = default;
};

/// Nothing for a way that is not a public road for cars.
[[nodiscard]] std::optional<WayDesign> designOf(const Tags &tags, bool keepsLeft);
/// The number at the start of a value such as "12.5 m" or "2;3".
[[nodiscard]] std::optional<double> leadingNumber(std::string_view value);

} // namespace twinlane::import
