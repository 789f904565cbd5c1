#pragma once

#include "core/streets/Corridor.h"

#include <vector>

namespace twinlane {

/// Everybody's comfortable braking, 3 m/s². That it is the same for all is what makes following simple:
/// whoever is behind another, and could stop behind where the other could stop, stays behind.
inline constexpr Acceleration comfortableBraking = toAcceleration(3);
inline constexpr Acceleration hardestBraking = toAcceleration(8);

[[nodiscard]] constexpr Distance brakingDistance(Speed speed)
{
    const Tick whole = speed / comfortableBraking;
    return whole * (2 * speed - whole * comfortableBraking) + speed % comfortableBraking;
}

/// An agent's front on its own odometer, and its speed.
struct Progress {
    Distance distance = 0;
    Speed speed = 0;

    bool operator==(const Progress &) const = default;
    /// Where comfortable braking would bring it to rest.
    [[nodiscard]] Distance reach() const { return distance + brakingDistance(speed); }
    /// One tick later, having got to this speed.
    [[nodiscard]] Progress then(Speed next) const { return {distance + speed + next, next}; }
    [[nodiscard]] Progress braked() const { return then(std::max(speed - comfortableBraking, 0)); }
};

/// The highest speed at the next tick that keeps the reach within the limit. Negative if not even zero does.
[[nodiscard]] Speed speedWithin(Progress from, Distance limit);

/// Acceleration is constant from one keyframe to the next.
struct Keyframe {
    Tick tick = 0;
    Distance distance = 0;
    std::int16_t speed = 0;
    std::int16_t acceleration = 0;

    bool operator==(const Keyframe &) const = default;
    [[nodiscard]] Progress at(Tick later) const
    {
        const Tick elapsed = later - tick;
        const Speed then = speed + acceleration * elapsed;
        return {distance + (speed + then) * elapsed, then};
    }
};

/// A corridor on an agent's way. Its distances are on the agent's odometer.
struct Leg {
    CorridorId corridor;
    Distance origin = 0; ///< Where the corridor's offset is zero.
    Distance start = 0;  ///< Where the agent takes to it.
    Distance blend = 0;  ///< In a lane change, the distance over which it moves over from the leg before.

    bool operator==(const Leg &) const = default;
};

/// Between ticks, in the same units.
struct Kinematics {
    double distance = 0.0;
    double speed = 0.0;
    Acceleration acceleration = 0;
};

/// Where an agent goes, and when. The keyframes are firm. After the last comes the tail: comfortable braking
/// to a stop. It is provisional, and is only ever replaced by motion that is no slower, so others can rely on
/// a whole schedule. Only an invalidation breaks that promise.
struct Schedule {
    std::vector<Keyframe> keyframes; ///< Never empty. The last one's acceleration is zero.
    std::vector<Leg> legs;           ///< Never empty. They go at least as far as the reach.

    bool operator==(const Schedule &) const = default;

    [[nodiscard]] Tick firmUntil() const { return keyframes.back().tick; }
    [[nodiscard]] Progress firmEnd() const { return {keyframes.back().distance, keyframes.back().speed}; }
    /// Where the tail ends.
    [[nodiscard]] Distance reach() const { return firmEnd().reach(); }
    /// When the tail ends.
    [[nodiscard]] Tick restsAt() const
    {
        return firmUntil() + (firmEnd().speed + comfortableBraking - 1) / comfortableBraking;
    }

    /// Before the first keyframe, as at it.
    [[nodiscard]] Progress at(Tick tick) const;
    [[nodiscard]] Kinematics at(Time time) const;
    /// The first tick at which the front is at this distance or beyond, or never.
    [[nodiscard]] Tick arrivalAt(Distance distance) const;
    /// The index of the last leg that starts at or before the distance, or else the first.
    [[nodiscard]] std::size_t legAt(double distance) const;
    /// The keyframes, with those of the tail after them.
    [[nodiscard]] std::vector<Keyframe> withTail() const;

    /// Adds one firm tick that ends at this speed.
    void extend(Speed speed);
    /// Makes the tail firm up to this tick.
    void coastTo(Tick tick);
    /// Drops what is firm after this tick. The legs stay.
    void cutAt(Tick tick);
    /// Drops the keyframes that are not needed from this tick on.
    void forgetBefore(Tick tick);
};

} // namespace twinlane
