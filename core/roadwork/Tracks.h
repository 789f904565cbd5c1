#pragma once

#include "core/roadwork/Records.h"

#include <functional>

namespace twinlane::roadwork {

/// The records of one kind that hold each from its start until the next.
struct Track {
    Tree *parent = nullptr;
    std::string_view name;
    std::string_view start; ///< The attribute.
    bool isCubic = false;
    double from = 0.0; ///< The road's s that the starts count from.
    double to = 0.0;

    [[nodiscard]] double startOf(const Tree &record) const { return xml::numberOf(record, start); }
    /// Removes them, and returns them by their starts.
    [[nodiscard]] std::vector<Tree> take() const;
    /// Adds one after the others.
    void put(Tree record, double at) const;
};

void forEachTrackOfLane(Tree &lane, double from, double to, const std::function<void(const Track &)> &visit);
/// Those of the road itself, and of each of its lanes.
void forEachTrack(Tree &road, const std::function<void(const Track &)> &visit);
/// Gives each object and signal, and each of their parts, the s that a rising or falling function says.
void moveFurniture(Tree &road, const std::function<double(double)> &newS);
/// Where an element with an s and a t stands, heading as the road does.
[[nodiscard]] Pose poseOf(const Tree &element, const Road &road);
/// Makes an object's outline independent of its road.
void useLocalCorners(Tree &object, const Road &road);
/// Whether the element covers its `length` from its s on.
[[nodiscard]] bool isSpan(const Tree &element);

} // namespace twinlane::roadwork
