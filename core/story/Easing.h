#pragma once

#include "core/scenario/Action.h"

namespace twinlane {

/// The share of a change that is done after this share of its duration.
[[nodiscard]] inline double ease(Shape shape, double progress)
{
    const double x = std::clamp(progress, 0.0, 1.0);
    switch (shape) {
    case Shape::Linear:
        return x;
    case Shape::Cubic:
        return x * x * (3 - 2 * x);
    case Shape::Sinusoidal:
        return (1 - std::cos(pi * x)) / 2;
    case Shape::Step:
        break;
    }
    return 1.0;
}

/// How long a change takes if its rate peaks at `rate`. Infinite for a rate of zero.
[[nodiscard]] inline double durationAtPeakRate(Shape shape, double change, double rate)
{
    if (shape == Shape::Step || std::abs(change) < 1e-9)
        return 0.0;
    const double peakOverMean = shape == Shape::Linear ? 1.0 : (shape == Shape::Cubic ? 1.5 : pi / 2);
    return peakOverMean * std::abs(change) / rate;
}

/// How long a change takes if its second derivative peaks at `acceleration`. A linear change has none, and
/// is given the time of two parabolas.
[[nodiscard]] inline double durationAtPeakAcceleration(Shape shape, double change, double acceleration)
{
    if (shape == Shape::Step || std::abs(change) < 1e-9)
        return 0.0;
    const double peak = shape == Shape::Linear ? 4.0 : (shape == Shape::Cubic ? 6.0 : pi * pi / 2);
    return std::sqrt(peak * std::abs(change) / acceleration);
}

/// Counts time or distance towards a total.
struct Transit {
    double total = 0.0;
    double done = 0.0;

    /// Allows for the rounding in a sum of steps.
    [[nodiscard]] bool isComplete() const { return done >= total - 1e-9; }
    [[nodiscard]] double share() const { return isComplete() ? 1.0 : done / total; }
};

} // namespace twinlane
