#pragma once

#include "core/road/Road.h"

namespace twinlane {

inline constexpr std::size_t maxCopiesPerRepeat = 20'000;

struct PlacedCorner {
    std::string_view id;
    Vec3 foot;
    double height = 0.0;
};

struct PlacedOutline {
    std::vector<PlacedCorner> corners;
    bool closed = true;
};

/// One copy of a road object, in the world.
struct PlacedObject {
    Pose pose;
    ObjectExtent extent;
    std::vector<PlacedOutline> outlines;

    /// The box's corners on the ground: front left, rear left, rear right, front right.
    [[nodiscard]] PlacedOutline footprint() const;
    /// Its outlines, or without any its footprint.
    [[nodiscard]] std::vector<PlacedOutline> shapes() const
    {
        return outlines.empty() ? std::vector{footprint()} : outlines;
    }
};

/// The object itself, or each copy of its repeats. A continuous repeat has no copies: sweep its extent.
[[nodiscard]] std::vector<PlacedObject> placeObject(const Road &road, const RoadObject &object);

/// The middle of the signal's lower edge, heading out of its face towards the traffic that reads it.
[[nodiscard]] Pose placeSignal(const Road &road, const Signal &signal);

} // namespace twinlane
