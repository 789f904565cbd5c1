#include "core/calibration/Fit.h"

#include "core/base/Text.h"
#include "core/calibration/Simplex.h"

#include <algorithm>

namespace twinlane::calibration {

namespace {

constexpr double g = 9.81;

// No twin can follow a real motor exactly. These weights put the error that remains where it matters least:
// 1% of the stopping distance counts like 3% of the speed throughout, and a speed within a stop tenfold.
constexpr double distanceWeight = 9.0;
constexpr double stoppingWeight = 10.0;

/// A parameter that is searched for, by its logarithm.
struct Unknown {
    double Chassis::*member;
    double least;
    double most;
    /// The cost of changing it by a factor of e. It settles what the log leaves open.
    double inertia = 1e-7;
};

double rounded(double value)
{
    constexpr int digits = 4;
    if (value <= 0.0)
        return 0.0;
    const int decimals = std::max(digits - 1 - static_cast<int>(std::floor(std::log10(value))), 0);
    return parseFinite(formatRounded(value, decimals)).value_or(value);
}

class Search
{
public:
    Search(const Twin &twin, const Trial &trial, std::stop_token cancel)
        : m_given(twin), m_trial(trial), m_cancel(std::move(cancel)), m_weights(trial.speeds.size(), 1.0)
    {
        const bool hasBrakes = twin.chassis.brakeTorque > 0.0;
        m_unknowns.push_back({&Chassis::maxTorque, 1e-4, 1e6});
        // Brakes and rolling act alike in a stop, so the brakes take the change as far as they can.
        if (!trial.stops.empty())
            m_unknowns.push_back({&Chassis::rollingResistance, 1e-4, 1.0, hasBrakes ? 1e-3 : 1e-7});
        if (!trial.stops.empty() && hasBrakes)
            m_unknowns.push_back({&Chassis::brakeTorque, 1e-4, 1e6});
        for (const Stop &stop : trial.stops) {
            const auto first = std::ranges::lower_bound(trial.speeds, stop.time, {}, &Reading::time);
            const auto last = std::ranges::upper_bound(trial.speeds, stop.end, {}, &Reading::time);
            std::fill_n(m_weights.begin() + (first - trial.speeds.begin()), last - first, stoppingWeight);
        }
        for (const Reading &reading : trial.speeds)
            m_moving += std::abs(reading.speed) > trial.standstill ? 1.0 : 0.0;
    }

    [[nodiscard]] Chassis run() const
    {
        Chassis best = firstGuess();
        for (const double reach : {0.4, 0.1})
            best = improved(best, reach, true);
        // A twin waits for whole steps. The rest make up for the rounding.
        best.responseDelay =
            std::min(rounded(std::round(best.responseDelay / m_given.step) * m_given.step), 5.0);
        best = improved(best, 0.05, false);
        for (const Unknown &unknown : m_unknowns)
            best.*unknown.member = rounded(best.*unknown.member);
        return best;
    }

private:
    /// The best of a coarse grid, around the deceleration that the stops show.
    [[nodiscard]] Chassis firstGuess() const
    {
        Chassis guess = m_given.chassis;
        if (m_trial.saturates || m_trial.topSpeed > 1.03 * guess.maxSpeed)
            guess.maxSpeed = std::clamp(rounded(m_trial.topSpeed), 0.01, 70.0);
        const double torquePerG = guess.mass * g * guess.wheelRadius;
        Chassis best = guess;
        double least = costOf(best);
        for (const double delay : {0.0, 0.1, 0.3, 0.8}) {
            guess.responseDelay = delay;
            if (!m_trial.stops.empty()) {
                const Stop &stop = *std::ranges::max_element(m_trial.stops, {}, &Stop::distance);
                const double way = std::max(stop.distance - std::abs(stop.speed) * delay, stop.distance / 10);
                const double slowing = stop.speed * stop.speed / (2 * way * g);
                guess.rollingResistance = std::min(slowing, 1.0);
                if (guess.brakeTorque > 0.0) {
                    guess.rollingResistance = std::min(m_given.chassis.rollingResistance, 0.9 * slowing);
                    guess.brakeTorque = (slowing - guess.rollingResistance) * torquePerG;
                }
            }
            for (const double push : {0.01, 0.03, 0.1, 0.2, 0.4, 0.8, 1.6, 3.2}) {
                guess.maxTorque = (guess.rollingResistance + push) * torquePerG;
                if (const double cost = costOf(guess); cost < least) {
                    least = cost;
                    best = guess;
                }
            }
        }
        return best;
    }

    [[nodiscard]] Chassis improved(const Chassis &start, double reach, bool withDelay) const
    {
        constexpr double delayScale = 0.2; // s
        Point from;
        from.reserve(m_unknowns.size() + 1);
        for (const Unknown &unknown : m_unknowns)
            from.push_back(std::log(std::max(start.*unknown.member, unknown.least)));
        if (withDelay)
            from.push_back(start.responseDelay / delayScale);
        const auto chassisAt = [&](const Point &point) {
            Chassis chassis = start;
            for (std::size_t i = 0; i < m_unknowns.size(); ++i)
                chassis.*m_unknowns[i].member =
                    std::clamp(std::exp(point[i]), m_unknowns[i].least, m_unknowns[i].most);
            if (withDelay)
                chassis.responseDelay = std::min(std::abs(point.back()) * delayScale, 5.0);
            return chassis;
        };
        return chassisAt(minimise([&](const Point &point) { return costOf(chassisAt(point)); }, from, reach));
    }

    [[nodiscard]] double costOf(const Chassis &chassis) const
    {
        if (m_cancel.stop_requested())
            throw Cancelled();
        Twin twin = m_given;
        twin.chassis = chassis;
        const Series speeds = twin.drive(m_trial);
        double cost = speedError(speeds) + distanceWeight * distanceError(twin, speeds);
        for (const Unknown &unknown : m_unknowns) {
            const double change = std::log(std::max(chassis.*unknown.member, unknown.least)
                                           / std::max(m_given.chassis.*unknown.member, unknown.least));
            cost += unknown.inertia * change * change;
        }
        return cost;
    }

    // Both errors are mean squares, as shares of what the real robot did.

    [[nodiscard]] double speedError(std::span<const Reading> speeds) const
    {
        double sum = 0.0;
        for (std::size_t i = 0; i < m_weights.size(); ++i) {
            const Reading &real = m_trial.speeds[i];
            while (speeds.size() > 2 && speeds[1].time <= real.time)
                speeds = speeds.subspan(1);
            const double error = speedAt(speeds.first(2), real.time) - real.speed;
            sum += m_weights[i] * error * error;
        }
        return sum / (m_moving * m_trial.topSpeed * m_trial.topSpeed);
    }

    [[nodiscard]] double distanceError(const Twin &twin, const Series &speeds) const
    {
        double errors = 0.0;
        double distances = 0.0;
        for (const Stop &stop : m_trial.stops) {
            const double error = std::min(twin.stoppingDistance(m_trial, stop, speeds), 1e5) - stop.distance;
            errors += error * error;
            distances += stop.distance * stop.distance;
        }
        return m_trial.stops.empty() ? 0.0 : errors / distances;
    }

    const Twin &m_given;
    const Trial &m_trial;
    std::stop_token m_cancel;
    std::vector<Unknown> m_unknowns;
    std::vector<double> m_weights; ///< Of each of the trial's speeds.
    double m_moving = 0.0;         ///< How many of those are not a standstill.
};

} // namespace

Chassis fit(const Twin &twin, const Trial &trial, const std::stop_token &cancel)
{
    return Search(twin, trial, cancel).run();
}

} // namespace twinlane::calibration
