#include "core/traffic/Schedule.h"

#include <ranges>

namespace twinlane {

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
    keyframes.resize(indexAt(tick) + 1);
    if (keyframes.back().tick < tick)
        keyframes.push_back(Keyframe::of(tick, keyframes.back().at(tick)));
    keyframes.back().acceleration = 0;
}

void Schedule::forgetBefore(Tick tick)
{
    keyframes.erase(keyframes.begin(), keyframes.begin() + static_cast<std::ptrdiff_t>(indexAt(tick)));
}

} // namespace twinlane
