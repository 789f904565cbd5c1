#pragma once

#include "core/streets/Corridor.h"

#include <vector>

namespace twinlane {

/// Everybody's comfortable braking, 3 m/s². That it is the same for all is what makes following simple:
/// whoever is behind another, and could stop behind where the other could stop, stays behind.
inline constexpr Acceleration comfortableBraking = toAcceleration(3);
inline constexpr Acceleration hardestBraking = toAcceleration(8);

/// Expects no negative speed.
[[nodiscard]] constexpr Distance brakingDistance(Speed speed)
{
    const auto whole =
        static_cast<Tick>(static_cast<unsigned>(speed) / comfortableBraking); // No sign to mind.
    return speed + whole * (2 * speed - (whole + 1) * comfortableBraking);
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
[[nodiscard]] inline Speed speedWithin(Progress from, Distance limit)
{
    // The room must hold the next speed and its braking distance. Their sum is linear in the speed between
    // multiples of the braking, and at the n-th multiple it is n (n + 1) times the braking.
    const Distance room = std::min(limit - from.distance - from.speed, toDistance(10'000));
    if (room < 0)
        return -1;
    // Next to a multiple both pieces give the same, so a float's rounding does no harm.
    constexpr float perBraking = 1.0F / comfortableBraking;
    const auto whole = static_cast<Tick>(std::sqrt(0.25F + static_cast<float>(room) * perBraking) - 0.5F);
    return (room + whole * (whole + 1) * comfortableBraking) / (2 * whole + 2);
}

/// Acceleration is constant from one keyframe to the next.
struct Keyframe {
    Tick tick = 0;
    Distance distance = 0;
    std::int16_t speed = 0;
    std::int16_t acceleration = 0;

    [[nodiscard]] static Keyframe of(Tick tick, Progress progress, Acceleration acceleration = 0)
    {
        return {tick, progress.distance, static_cast<std::int16_t>(progress.speed),
                static_cast<std::int16_t>(acceleration)};
    }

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
    /// Where lane changes have taken the front out of the leg with this index, or unbounded if none follows
    /// it. One change may begin before another is over, and even end first.
    [[nodiscard]] Distance movedOverFrom(std::size_t leg) const;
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

private:
    /// The last keyframe at or before the tick, or else the first. Look-ups are mostly near the end.
    [[nodiscard]] std::size_t indexAt(Tick tick) const
    {
        std::size_t index = keyframes.size() - 1;
        while (index > 0 && keyframes[index].tick > tick)
            --index;
        return index;
    }
};

// Planning calls these for every tick.

inline Progress Schedule::at(Tick tick) const
{
    const Keyframe &last = keyframes.back();
    if (tick <= last.tick) {
        const Keyframe &keyframe = keyframes[indexAt(tick)];
        return keyframe.at(std::max(tick, keyframe.tick));
    }
    if (tick >= restsAt())
        return {reach(), 0};
    return Keyframe::of(last.tick, firmEnd(), -comfortableBraking).at(tick);
}

inline Distance Schedule::movedOverFrom(std::size_t leg) const
{
    Distance end = unbounded;
    for (std::size_t i = leg + 1; i < legs.size() && legs[i].blend > 0; ++i)
        end = std::min(end, legs[i].start + legs[i].blend);
    return end;
}

/// It writes field by field, since copying a keyframe that was just put together stalls the processor.
inline void Schedule::extend(Speed speed)
{
    const Tick tick = firmUntil() + 1;
    const Progress next = firmEnd().then(speed);
    const auto acceleration = static_cast<std::int16_t>(speed - keyframes.back().speed);
    if (keyframes.size() < 2 || keyframes[keyframes.size() - 2].acceleration != acceleration) {
        keyframes.back().acceleration = acceleration;
        keyframes.emplace_back();
    }
    Keyframe &last = keyframes.back();
    last.tick = tick;
    last.distance = next.distance;
    last.speed = static_cast<std::int16_t>(next.speed);
}

} // namespace twinlane
