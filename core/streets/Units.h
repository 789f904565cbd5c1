#pragma once

#include "core/base/Time.h"

#include <cstdint>
#include <limits>

// Scheduled traffic counts in integers, so that its kinematics are exact and a recording needs only the
// accelerations. The units fit each other: in one tick, speed changes by the acceleration, and distance by
// the sum of the speeds before and after.

namespace twinlane {

using Tick = std::int32_t;         ///< Half a second.
using Distance = std::int32_t;     ///< 1/64 m.
using Speed = std::int32_t;        ///< 1/16 m/s.
using Acceleration = std::int32_t; ///< 1/8 m/s².

inline constexpr Time tickLength = std::chrono::milliseconds(500);
/// Both leave room to add an ordinary value.
inline constexpr Tick never = std::numeric_limits<Tick>::max() / 2;
inline constexpr Distance unbounded = std::numeric_limits<Distance>::max() - (1 << 26);

[[nodiscard]] constexpr Tick toTicks(double seconds)
{
    return static_cast<Tick>(std::clamp(seconds * 2, -double{never}, double{never}));
}

/// The latest tick at or before the time.
[[nodiscard]] constexpr Tick tickAt(Time time)
{
    return static_cast<Tick>(std::min<Time::rep>(time / tickLength, never));
}

[[nodiscard]] constexpr Time timeOf(Tick tick)
{
    return tick * tickLength;
}

[[nodiscard]] constexpr Distance toDistance(double metres)
{
    return static_cast<Distance>(std::clamp(metres * 64, -double{unbounded}, double{unbounded}));
}

[[nodiscard]] constexpr double toMetres(double distance)
{
    return distance / 64;
}

[[nodiscard]] constexpr Speed toSpeed(double metresPerSecond)
{
    return static_cast<Speed>(std::clamp(metresPerSecond, 0.0, 1000.0) * 16);
}

[[nodiscard]] constexpr double toMetresPerSecond(double speed)
{
    return speed / 16;
}

[[nodiscard]] constexpr Acceleration toAcceleration(double metresPerSecondSquared)
{
    return static_cast<Acceleration>(metresPerSecondSquared * 8);
}

[[nodiscard]] constexpr double toMetresPerSecondSquared(double acceleration)
{
    return acceleration / 8;
}

/// A part of a corridor, or of an agent's way.
struct Stretch {
    Distance from = 0;
    Distance to = 0;

    bool operator==(const Stretch &) const = default;
    [[nodiscard]] Distance length() const { return to - from; }
    [[nodiscard]] bool overlaps(Stretch other) const { return from < other.to && other.from < to; }
    [[nodiscard]] Stretch shifted(Distance by) const { return {from + by, to + by}; }
};

/// From one tick up to, but not including, another.
struct Period {
    Tick from = 0;
    Tick until = never;

    bool operator==(const Period &) const = default;
    [[nodiscard]] bool contains(Tick tick) const { return from <= tick && tick < until; }
    [[nodiscard]] bool overlaps(Period other) const { return from < other.until && other.from < until; }
};

} // namespace twinlane
