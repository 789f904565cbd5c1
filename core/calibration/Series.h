#pragma once

#include <span>
#include <vector>

namespace twinlane::calibration {

/// A forward speed, in m/s, at a time in seconds.
struct Reading {
    double time = 0.0;
    double speed = 0.0;

    bool operator==(const Reading &) const = default;
};

/// In the order of time. A command holds until the next, while speeds are joined by straight lines.
using Series = std::vector<Reading>;

/// The speed holds still outside the series, which must not be empty.
[[nodiscard]] double speedAt(std::span<const Reading> speeds, double time);
/// Negative is backwards.
[[nodiscard]] double distanceOf(std::span<const Reading> speeds, double from, double to);
/// Zero before the first.
[[nodiscard]] double commandAt(std::span<const Reading> commands, double time);

} // namespace twinlane::calibration
