#include "core/calibration/Twin.h"

#include <algorithm>

namespace twinlane::calibration {

double Twin::meanWait() const
{
    return std::max(controlPeriod - step, 0.0) / 2;
}

Series Twin::drive(std::span<const Reading> commands, Reading start, double until) const
{
    constexpr double finestStep = 0.005; // A finer one would change nothing but the time that a fit takes.
    const double lag = meanWait() + chassis.responseDelay;
    Series speeds{start};
    auto next = std::ranges::upper_bound(commands, start.time - lag, {}, &Reading::time);
    double wanted = commandAt(commands, start.time - lag);
    for (Reading now = start; now.time < until; speeds.push_back(now)) {
        for (; next != commands.end() && next->time + lag <= now.time; ++next)
            wanted = next->speed;
        const double change = next == commands.end() ? until : std::min(next->time + lag, until);
        const double end = std::min(now.time + std::max(step, finestStep), change);
        const double speed = chassis.nextSpeed(now.speed, wanted, {0.0, friction}, end - now.time);
        const bool hasSettled = std::abs(speed - now.speed) < 1e-9;
        now = {hasSettled ? change : end, speed};
    }
    return speeds;
}

Series Twin::drive(const Trial &trial) const
{
    return drive(trial.commands, trial.speeds.front(), trial.speeds.back().time);
}

double Twin::stoppingDistance(const Trial &trial, const Stop &stop, const Series &speeds) const
{
    constexpr double patience = 300.0;
    const Series coasting = drive(std::span(trial.commands).first(stop.command + 1),
                                  {stop.time, speedAt(speeds, stop.time)}, stop.time + patience);
    return coasting.back().speed == 0.0 ? std::abs(distanceOf(coasting, stop.time, stop.time + patience))
                                        : infinity;
}

} // namespace twinlane::calibration
