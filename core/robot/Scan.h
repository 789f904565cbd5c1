#pragma once

#include "core/base/Geometry.h"
#include "core/base/Time.h"

#include <span>
#include <vector>

namespace twinlane {

/// One sweep of a lidar, taken at one instant.
struct Scan {
    Time time{};
    Pose origin; ///< The lidar's, in the world.
    double firstAngle = 0.0;
    double angleStep = 0.0;
    double minRange = 0.0;
    double maxRange = 0.0; ///< In clear air.
    double period = 0.0;
    std::vector<double> elevations; ///< Of its layers. Never empty.
    std::vector<float> ranges;      ///< Layer after layer, from right to left. Zero is no return.

    bool operator==(const Scan &) const = default;

    [[nodiscard]] std::size_t beams() const { return ranges.size() / elevations.size(); }
    [[nodiscard]] double angleOf(std::size_t beam) const
    {
        return firstAngle + angleStep * static_cast<double>(beam);
    }
    [[nodiscard]] std::span<const float> layer(std::size_t index) const
    {
        return std::span(ranges).subspan(index * beams(), beams());
    }
    /// The layer that is nearest to level.
    [[nodiscard]] std::span<const float> level() const;
    /// Of the beam at this index of `ranges`, in the world.
    [[nodiscard]] Ray rayOf(std::size_t index) const;

    /// The distance to the nearest thing within `opening` around a bearing, or infinity. It takes a few
    /// neighbouring beams to make a thing, so that snowflakes do not count.
    [[nodiscard]] double nearest(double bearing, double opening) const;
};

} // namespace twinlane
