#include "core/traffic/Schedule.h"

#include <ranges>

namespace twinlane {

namespace {

Keyframe keyframeOf(Tick tick, Progress progress, Acceleration acceleration = 0)
{
    return {tick, progress.distance, static_cast<std::int16_t>(progress.speed),
            static_cast<std::int16_t>(acceleration)};
}

/// The last keyframe at or before the tick, or else the first. Look-ups are mostly near the end.
std::size_t indexAt(const std::vector<Keyframe> &keyframes, Tick tick)
{
    std::size_t index = keyframes.size() - 1;
    while (index > 0 && keyframes[index].tick > tick)
        --index;
    return index;
}

} // namespace

Speed speedWithin(Progress from, Distance limit)
{
    // The room must hold the next speed and its braking distance. Their sum is linear in the speed between
    // multiples of the braking, and at the n-th multiple it is n (n + 1) times the braking.
    const Distance room = std::min(limit - from.distance - from.speed, toDistance(10'000));
    if (room < 0)
        return -1;
    const auto whole = static_cast<Tick>((std::sqrt(1.0 + 4.0 * room / comfortableBraking) - 1.0) / 2.0);
    return (room + whole * (whole + 1) * comfortableBraking) / (2 * whole + 2);
}

Progress Schedule::at(Tick tick) const
{
    const Keyframe &last = keyframes.back();
    if (tick <= last.tick) {
        const Keyframe &keyframe = keyframes[indexAt(keyframes, tick)];
        return keyframe.at(std::max(tick, keyframe.tick));
    }
    if (tick >= restsAt())
        return {reach(), 0};
    return keyframeOf(last.tick, firmEnd(), -comfortableBraking).at(tick);
}

Kinematics Schedule::at(Time time) const
{
    const Tick tick = tickAt(time);
    const Progress before = at(tick);
    const Acceleration acceleration = at(tick + 1).speed - before.speed;
    const double share = toSeconds(time - timeOf(tick)) / toSeconds(tickLength);
    const double speed = before.speed + acceleration * share;
    return {before.distance + (before.speed + speed) * share, tick < keyframes.front().tick ? 0.0 : speed,
            acceleration};
}

Tick Schedule::arrivalAt(Distance distance) const
{
    if (distance > reach())
        return never;
    if (distance > keyframes.back().distance) {
        Tick tick = firmUntil();
        for (Progress progress = firmEnd(); progress.distance < distance; progress = progress.braked())
            ++tick;
        return tick;
    }
    std::size_t index = keyframes.size() - 1;
    while (index > 0 && keyframes[index - 1].distance >= distance)
        --index;
    if (index == 0)
        return keyframes.front().tick;
    const Keyframe &before = keyframes[index - 1];
    return *std::ranges::partition_point(std::views::iota(before.tick + 1, keyframes[index].tick + 1),
                                         [&](Tick tick) { return before.at(tick).distance < distance; });
}

std::size_t Schedule::legAt(double distance) const
{
    std::size_t index = legs.size() - 1;
    while (index > 0 && legs[index].start > distance)
        --index;
    return index;
}

std::vector<Keyframe> Schedule::withTail() const
{
    Schedule whole{keyframes, {}};
    const std::size_t tail = keyframes.size() - 1;
    whole.keyframes.erase(whole.keyframes.begin(),
                          whole.keyframes.begin() + static_cast<std::ptrdiff_t>(tail));
    whole.coastTo(restsAt());
    whole.keyframes.insert(whole.keyframes.begin(), keyframes.begin(), std::prev(keyframes.end()));
    return std::move(whole.keyframes);
}

void Schedule::extend(Speed speed)
{
    const Keyframe next = keyframeOf(firmUntil() + 1, firmEnd().then(speed));
    const auto acceleration = static_cast<std::int16_t>(speed - keyframes.back().speed);
    if (keyframes.size() > 1 && keyframes[keyframes.size() - 2].acceleration == acceleration) {
        keyframes.back() = next;
    } else {
        keyframes.back().acceleration = acceleration;
        keyframes.push_back(next);
    }
}

void Schedule::coastTo(Tick tick)
{
    while (firmUntil() < tick) {
        const bool isStanding = firmEnd().speed == 0;
        extend(firmEnd().braked().speed);
        if (isStanding)
            keyframes.back().tick = tick;
    }
}

void Schedule::cutAt(Tick tick)
{
    if (tick >= firmUntil())
        return;
    keyframes.resize(indexAt(keyframes, tick) + 1);
    if (keyframes.back().tick < tick)
        keyframes.push_back(keyframeOf(tick, keyframes.back().at(tick)));
    keyframes.back().acceleration = 0;
}

void Schedule::forgetBefore(Tick tick)
{
    keyframes.erase(keyframes.begin(),
                    keyframes.begin() + static_cast<std::ptrdiff_t>(indexAt(keyframes, tick)));
}

} // namespace twinlane
