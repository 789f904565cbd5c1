#pragma once

#include "core/base/Geometry.h"
#include "core/base/Random.h"

namespace twinlane {

/// A random number within bounds. What falls outside them is drawn again, so the shape inside is kept.
struct Distribution {
    enum class Kind : std::uint8_t { Normal, LogNormal, Uniform, Exponential, Gamma };

    Kind kind = Kind::Normal;
    /// Both are those of the shape without its bounds. A uniform one has only bounds.
    double mean = 0.0;
    double deviation = 0.0;
    double min = -infinity;
    double max = infinity;

    [[nodiscard]] static Distribution logNormal(double mu, double sigma);
    [[nodiscard]] static Distribution gamma(double shape, double scale);
    /// Mu and sigma of a log-normal one, and shape and scale of a gamma.
    [[nodiscard]] std::pair<double, double> ownParameters() const;

    [[nodiscard]] double draw(Random &random) const;
    /// In proportion to the probability of x. Zero out of bounds.
    [[nodiscard]] double likelihood(double x) const;
    /// The one value that stands for it.
    [[nodiscard]] double typical() const;
};

} // namespace twinlane
