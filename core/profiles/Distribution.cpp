#include "core/profiles/Distribution.h"

#include <algorithm>

namespace twinlane {

namespace {

/// By Box and Muller.
double standardNormal(Random &random)
{
    const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
    return radius * std::cos(2 * pi * random.uniform());
}

/// By Marsaglia and Tsang.
double standardGamma(double shape, Random &random)
{
    if (shape < 1.0) {
        const double larger = standardGamma(shape + 1, random);
        return larger * std::pow(random.uniform(), 1 / shape);
    }
    const double d = shape - 1.0 / 3;
    for (int attempt = 0; attempt < 1000; ++attempt) {
        const double x = standardNormal(random);
        const double v = std::pow(1 + x / std::sqrt(9 * d), 3);
        if (v > 0.0 && std::log(1 - random.uniform()) < x * x / 2 + d - d * v + d * std::log(v))
            return d * v;
    }
    return shape;
}

bool isConstant(const Distribution &distribution)
{
    using enum Distribution::Kind;
    return distribution.min >= distribution.max
           || (distribution.kind != Uniform && distribution.deviation <= 0.0)
           || (distribution.kind != Uniform && distribution.kind != Normal && distribution.mean <= 0.0);
}

double drawUnbounded(const Distribution &distribution, Random &random)
{
    const auto [first, second] = distribution.ownParameters();
    switch (distribution.kind) {
    case Distribution::Kind::Normal:
        return distribution.mean + distribution.deviation * standardNormal(random);
    case Distribution::Kind::LogNormal:
        return std::exp(first + second * standardNormal(random));
    case Distribution::Kind::Exponential:
        return -distribution.mean * std::log(1 - random.uniform());
    case Distribution::Kind::Gamma:
        return second * standardGamma(first, random);
    case Distribution::Kind::Uniform:
        break;
    }
    return random.between(distribution.min, distribution.max);
}

} // namespace

Distribution Distribution::logNormal(double mu, double sigma)
{
    const double mean = std::exp(mu + sigma * sigma / 2);
    return {Kind::LogNormal, mean, mean * std::sqrt(std::expm1(sigma * sigma))};
}

Distribution Distribution::gamma(double shape, double scale)
{
    return {Kind::Gamma, shape * scale, std::sqrt(shape) * scale};
}

std::pair<double, double> Distribution::ownParameters() const
{
    if (kind == Kind::LogNormal && mean > 0.0) {
        const double variance = std::log1p(std::pow(deviation / mean, 2));
        return {std::log(mean) - variance / 2, std::sqrt(variance)};
    }
    if (kind == Kind::Gamma && mean > 0.0 && deviation > 0.0)
        return {std::pow(mean / deviation, 2), deviation * deviation / mean};
    return {mean, deviation};
}

double Distribution::draw(Random &random) const
{
    constexpr int attempts = 1000; // More are needed only where the bounds leave next to nothing.
    for (int i = 0; i < attempts && !isConstant(*this); ++i) {
        if (const double value = drawUnbounded(*this, random); value >= min && value <= max)
            return value;
    }
    return typical();
}

double Distribution::likelihood(double x) const
{
    if (x < min || x > max || isConstant(*this)
        || (x <= 0.0 && kind != Kind::Normal && kind != Kind::Uniform))
        return 0.0;
    const auto [first, second] = ownParameters();
    switch (kind) {
    case Kind::Normal:
        return std::exp(-std::pow((x - mean) / deviation, 2) / 2);
    case Kind::LogNormal:
        return std::exp(-std::pow((std::log(x) - first) / second, 2) / 2) / x;
    case Kind::Exponential:
        return std::exp(-x / mean);
    case Kind::Gamma:
        return std::exp((first - 1) * std::log(x / mean) - (x - mean) / second);
    case Kind::Uniform:
        break;
    }
    return 1.0;
}

double Distribution::typical() const
{
    return kind == Kind::Uniform ? (min + max) / 2 : std::min(std::max(mean, min), max);
}

} // namespace twinlane
