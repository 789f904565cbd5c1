#pragma once

#include "core/scenario/Body.h"

#include <array>

namespace twinlane {

struct Interval {
    double low = 0.0;
    double high = 0.0;

    /// The gap to the other: positive if it lies above, negative if below, and zero if they overlap.
    [[nodiscard]] double gapTo(Interval other) const
    {
        return std::max(other.low - high, 0.0) + std::min(other.high - low, 0.0);
    }
};

/// A box seen from above.
class Footprint
{
public:
    Footprint(const Pose &pose, const Box &box);

    /// Its shadow on an axis through `origin`.
    [[nodiscard]] Interval along(Vec2 axis, Vec2 origin) const;
    /// Boxes that only touch do not overlap.
    [[nodiscard]] bool overlaps(const Footprint &other) const;
    [[nodiscard]] double distanceTo(const Footprint &other) const;

private:
    [[nodiscard]] std::array<Vec2, 4> corners() const;
    [[nodiscard]] double distanceTo(Vec2 point) const;

    Vec2 m_forward;
    Vec2 m_center;
    Vec2 m_half; ///< Half the length and width.
};

} // namespace twinlane
