#pragma once

#include "core/roadwork/Chain.h"

namespace twinlane::roadwork {

struct LaneDesign {
    std::string type;
    double width = 0.0;
    std::string mark; ///< On its outer border. Empty for none.

    bool operator==(const LaneDesign &) const = default;
};

/// A cross-section, whichever side traffic keeps to. The reference line runs down its middle.
struct RoadDesign {
    std::string type = "town";
    double speedKph = 50.0;
    std::vector<LaneDesign> forward;  ///< From the centre outwards, on the side whose traffic goes along s.
    std::vector<LaneDesign> backward; ///< The same on the other side.
    std::string centerMark;
    double usualRadius = 25.0;

    bool operator==(const RoadDesign &) const = default;
};

enum class Preset : std::uint8_t { Street, Avenue, Rural, Motorway, Ramp, OneWay, Footpath };

[[nodiscard]] RoadDesign designOf(Preset preset);

struct RoadRules {
    int version = 7;
    bool keepsLeft = false;
};

/// A level road without links.
[[nodiscard]] Tree roadTree(const std::string &id, const RoadDesign &design, const Chain &chain,
                            const RoadRules &rules);
/// An <OpenDRIVE> element of version 1.7 with only a header.
[[nodiscard]] Tree emptyMap(const std::string &name);

} // namespace twinlane::roadwork
