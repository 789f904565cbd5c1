#pragma once

#include "core/roadwork/Draft.h"

namespace twinlane::roadwork {

/// A place on a lane, by the road's id.
struct Whereabouts {
    std::string road;
    int lane = 0;
    double s = 0.0;
    bool isReversed = false; ///< Whether the road runs the other way than the one that it was on.

    bool operator==(const Whereabouts &) const = default;
};

/// Where a place on the original map is in the draft. If its stretch or lane is gone, it is on a lane of the
/// same kind and direction that is there now. Nothing if there is none.
[[nodiscard]] std::optional<Whereabouts> follow(const Draft &draft, Whereabouts place);
/// The middle of the lane, with the reference line's heading.
[[nodiscard]] std::optional<Pose> poseOf(const Road &road, int lane, double s, double offset = 0.0);

} // namespace twinlane::roadwork
