#pragma once

#include "core/road/Profile.h"

#include <cstdint>
#include <vector>

// Every s in these types is the road's own; the reader has added the lane section's start.

namespace twinlane {

enum class End : std::uint8_t { Start, Finish }; ///< At the lowest and the highest s.

[[nodiscard]] constexpr End opposite(End end)
{
    return end == End::Start ? End::Finish : End::Start;
}

enum class LaneType : std::uint8_t {
    None,
    Driving,
    Bidirectional,
    Biking,
    Sidewalk,
    Shoulder,
    Border,
    Stop,
    Restricted,
    Parking,
    Median,
    Curb,
    Rail,
};

enum class MarkType : std::uint8_t {
    None,
    Solid,
    Broken,
    SolidSolid,
    SolidBroken,
    BrokenSolid,
    BrokenBroken,
    BottsDots,
    Grass,
    Curb,
    Edge,
    Custom,
};

enum class MarkColor : std::uint8_t { White, Yellow, Blue, Green, Red, Orange, Violet, Black };

/// One painted line of a road mark.
struct MarkLine {
    double s = 0.0; ///< Where the first dash begins.
    double tOffset = 0.0;
    double width = 0.0;
    double length = 0.0; ///< Of a dash.
    double space = 0.0;  ///< Between dashes. Zero makes the line solid.
    bool repeats = true;
    MarkColor color = MarkColor::White;
};

/// The marking on a lane's outer border, from s up to the next mark.
struct RoadMark {
    double s = 0.0;
    MarkType type = MarkType::None;
    MarkColor color = MarkColor::White;
    double width = 0.0;          ///< Of one line.
    std::vector<MarkLine> lines; ///< Empty where the file leaves the pattern to the type.
    Profile sway;
};

struct LaneHeight {
    double s = 0.0;
    double inner = 0.0;
    double outer = 0.0;
};

struct SpeedLimit {
    double s = 0.0;
    double max = 0.0; ///< m/s, and infinite for no limit.
};

enum class LaneDirection : std::uint8_t { Standard, Reversed, Both };

struct Lane {
    int id = 0;
    LaneType type = LaneType::None;
    LaneDirection direction = LaneDirection::Standard;
    bool level = false; ///< Stays flat when the road banks.
    Profile width;
    Profile border; ///< The outer border's t from the centre lane. Used only where there is no width.
    std::vector<LaneHeight> heights;
    std::vector<RoadMark> marks;
    std::vector<SpeedLimit> speedLimits;
    std::vector<int> predecessors;
    std::vector<int> successors;

    [[nodiscard]] bool carriesCars() const
    {
        return type == LaneType::Driving || type == LaneType::Bidirectional;
    }
    [[nodiscard]] const std::vector<int> &linksAt(End end) const
    {
        return end == End::Start ? predecessors : successors;
    }
};

struct LaneSection {
    double s = 0.0;
    double end = 0.0;
    std::vector<Lane> left;  ///< From the centre outwards.
    std::vector<Lane> right; ///< From the centre outwards.
    Lane center;

    [[nodiscard]] double sAt(End which) const { return which == End::Start ? s : end; }
    [[nodiscard]] const std::vector<Lane> &sideOf(int laneId) const { return laneId > 0 ? left : right; }

    /// Null if there is no such lane.
    [[nodiscard]] const Lane *lane(int id) const
    {
        const auto found = std::ranges::find(sideOf(id), id, &Lane::id);
        if (found != sideOf(id).end())
            return &*found;
        return id == 0 ? &center : nullptr;
    }
};

/// The id of the lane this many lanes towards +t, skipping the centre lane.
[[nodiscard]] constexpr int shiftedLaneId(int id, int by)
{
    const int rank = (id > 0 ? id - 1 : id) + by;
    return rank >= 0 ? rank + 1 : rank;
}

/// The inverse of shiftedLaneId().
[[nodiscard]] constexpr int lanesBetween(int from, int to)
{
    return (to > 0 ? to - 1 : to) - (from > 0 ? from - 1 : from);
}

} // namespace twinlane
