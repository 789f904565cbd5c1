#include "core/calibration/Series.h"

#include <algorithm>
#include <cmath>

namespace twinlane::calibration {

double speedAt(std::span<const Reading> speeds, double time)
{
    const auto after = std::ranges::upper_bound(speeds, time, {}, &Reading::time);
    if (after == speeds.begin())
        return after->speed;
    const Reading &before = *std::prev(after);
    if (after == speeds.end())
        return before.speed;
    return std::lerp(before.speed, after->speed, (time - before.time) / (after->time - before.time));
}

double distanceOf(std::span<const Reading> speeds, double from, double to)
{
    double distance = 0.0;
    Reading last{from, speedAt(speeds, from)};
    for (auto next = std::ranges::upper_bound(speeds, from, {}, &Reading::time);
         next != speeds.end() && next->time < to; last = *next++)
        distance += (last.speed + next->speed) / 2 * (next->time - last.time);
    return distance + (last.speed + speedAt(speeds, to)) / 2 * (to - last.time);
}

double commandAt(std::span<const Reading> commands, double time)
{
    const auto after = std::ranges::upper_bound(commands, time, {}, &Reading::time);
    return after == commands.begin() ? 0.0 : std::prev(after)->speed;
}

} // namespace twinlane::calibration
