#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>

namespace twinlane {

/// Simulated time. It is an integer so that sums of steps are exact.
using Time = std::chrono::microseconds;

[[nodiscard]] constexpr double toSeconds(Time time)
{
    return static_cast<double>(time.count()) / 1e6;
}

/// Rounds to the microsecond, and saturates at some 30,000 years so that sums cannot overflow.
[[nodiscard]] inline Time fromSeconds(double seconds)
{
    return Time(std::llround(std::clamp(seconds, -1e12, 1e12) * 1e6));
}

} // namespace twinlane
