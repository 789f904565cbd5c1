#include "core/calibration/Calibration.h"

#include "core/base/Text.h"
#include "core/calibration/Fit.h"

#include <algorithm>

namespace twinlane::calibration {

namespace {

constexpr double distanceTolerance = 0.05;

Showing showingOf(Twin twin, const Chassis &chassis, const Trial &trial)
{
    twin.chassis = chassis;
    Showing showing{chassis, twin.drive(trial)};
    showing.stoppingDistances.reserve(trial.stops.size());
    for (const Stop &stop : trial.stops)
        showing.stoppingDistances.push_back(twin.stoppingDistance(trial, stop, showing.speeds));
    return showing;
}

void measureSpeedErrors(Calibration &result)
{
    double before = 0.0;
    double after = 0.0;
    double count = 0.0;
    for (const Reading &real : result.trial.speeds) {
        const double old = speedAt(result.before.speeds, real.time);
        const double fitted = speedAt(result.after.speeds, real.time);
        if (std::max({std::abs(real.speed), std::abs(old), std::abs(fitted)}) > result.trial.standstill) {
            before += (old - real.speed) * (old - real.speed);
            after += (fitted - real.speed) * (fitted - real.speed);
            ++count;
        }
    }
    result.before.speedError = std::sqrt(before / count);
    result.after.speedError = std::sqrt(after / count);
}

void reviewStops(Calibration &result, const SourceLocation &where)
{
    const Trial &trial = result.trial;
    const double worst = result.worstStopError();
    if (worst > distanceTolerance && std::isfinite(worst))
        result.problems.warning(Message("calibration.stops-differ", "one of the stops is still %1% off"),
                                where, {formatRounded(100 * worst, 0)});
    const Stop &longest = *std::ranges::max_element(trial.stops, {}, &Stop::distance);
    const double scatter = result.twin.meanWait() * std::abs(longest.speed) / longest.distance;
    if (scatter > distanceTolerance)
        result.problems.warning(Message("calibration.control-period",
                                        "a command waits for the twin's control period, so a single "
                                        "stop may be %1% longer or shorter; a shorter period narrows that"),
                                where, {formatRounded(100 * scatter, 0)});
    if (result.twin.chassis.brakeTorque > 0.0)
        result.problems.warning(Message("calibration.brakes",
                                        "a stop does not tell brakes from rolling resistance, "
                                        "so mainly the brakes are fitted"),
                                where);
}

void review(Calibration &result)
{
    constexpr double worstSpeedError = 0.2;
    const Trial &trial = result.trial;
    const SourceLocation where{trial.file};
    if (result.after.speedError > worstSpeedError * trial.topSpeed)
        result.problems.error(
            Message("calibration.no-fit",
                    "even the best twin is %1 m/s off; check that the commands are this "
                    "robot's, in the speeds' unit and direction, and the project's weather"),
            where, {formatRounded(result.after.speedError, 2)});
    if (trial.stops.empty())
        result.problems.warning(Message("calibration.never-stops",
                                        "the robot never comes to a stop on a command of zero, so rolling "
                                        "resistance and brakes stay as they are"),
                                where);
    else if (result.isUsable())
        reviewStops(result, where);
    if (!trial.speedsUp)
        result.problems.warning(Message("calibration.never-starts",
                                        "the robot never speeds up, so the torque is "
                                        "only made to hold its speed"),
                                where);
    const Chassis &chassis = result.after.chassis;
    if (result.twin.friction < 1.0
        && chassis.maxTorque / (chassis.wheelRadius * chassis.mass) > result.twin.friction * 9.81)
        result.problems.warning(Message("calibration.grip",
                                        "the project's road friction of %1 limits the twin's "
                                        "acceleration, so the torque holds for that weather"),
                                where, {formatRounded(result.twin.friction, 2)});
}

} // namespace

double Calibration::worstStopError() const
{
    double worst = 0.0;
    for (std::size_t i = 0; i < trial.stops.size(); ++i)
        worst = std::max(worst, std::abs(after.stoppingDistances[i] / trial.stops[i].distance - 1));
    return worst;
}

Calibration calibrate(const Twin &twin, Trial trial, const std::stop_token &cancel)
{
    Calibration result{twin, std::move(trial)};
    result.before = showingOf(twin, twin.chassis, result.trial);
    result.after = showingOf(twin, fit(twin, result.trial, cancel), result.trial);
    result.problems = result.trial.problems;
    measureSpeedErrors(result);
    review(result);
    return result;
}

} // namespace twinlane::calibration
