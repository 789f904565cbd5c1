#include "core/world/Weather.h"

#include "core/base/Text.h"

#include <algorithm>
#include <cmath>

namespace twinlane {

namespace {

constexpr double freezing = 273.15;
constexpr double decibelsPerKilometre = 1 / 4343.0; ///< As an extinction per metre.

// Burckhardt's peaks of friction.
constexpr double onDry = 1.17;
constexpr double onWet = 0.80;
constexpr double onSnow = 0.19;
constexpr double onIce = 0.05;

} // namespace

void Weather::set(std::string_view name, std::string_view value)
{
    constexpr double clearAir = 20'000.0;
    constexpr double heaviestOfVersionOne = 25.0; // OpenSCENARIO 1.0 gives a share of no stated maximum.
    const double number = std::clamp(parseFinite(value).value_or(0.0), 0.0, 1e6);
    if (name == "Fog.visualRange")
        visibility = number >= clearAir ? infinity : std::max(number, 1.0);
    else if (name == "Precipitation.precipitationType")
        precipitation = value == "snow"   ? Precipitation::Snow
                        : value == "rain" ? Precipitation::Rain
                                          : Precipitation::Dry;
    else if (name == "Precipitation.precipitationIntensity")
        intensity = number;
    else if (name == "Precipitation.intensity")
        intensity = number * heaviestOfVersionOne;
    else if (name == "RoadCondition.frictionScaleFactor")
        frictionScale = number;
    else if (name == "RoadCondition.wetness")
        isRoadWet = value != "dry";
    else if (name == "Weather.temperature")
        temperature = number;
}

double Weather::friction() const
{
    if (frictionScale)
        return std::clamp(*frictionScale, 0.01, 2.0);
    if (snow() > 0.0)
        return onSnow / onDry;
    if (rain() > 0.0 || isRoadWet)
        return (temperature.value_or(infinity) < freezing ? onIce : onWet) / onDry;
    return 1.0;
}

double Weather::extinction() const
{
    const bool isSnowWet = temperature.value_or(0.0) > freezing;
    const double bySnow = isSnowWet ? 3.88 * std::pow(snow(), 0.72) : 5.55 * std::pow(snow(), 1.38);
    return std::log(20.0) / visibility + (1.076 * std::pow(rain(), 0.67) + bySnow) * decibelsPerKilometre;
}

/// An echo's power falls with exp(-2 a r) / r², so the range solves r exp(a r) = clearRange.
double Weather::rangeOf(double clearRange) const
{
    const double loss = extinction();
    if (loss == 0.0 || clearRange <= 0.0)
        return clearRange;
    double range = std::log1p(loss * clearRange) / loss;
    for (int i = 0; i < 6; ++i)
        range -= (std::log(range / clearRange) + loss * range) / (1 / range + loss);
    return range;
}

double Weather::dropoutChance(double distance) const
{
    constexpr double atMost = 0.5;
    return atMost * -std::expm1(-2 * extinction() * distance);
}

double Weather::falseReturnChance() const
{
    return std::min(0.01 * std::pow(snow(), 0.7) + 0.001 * std::pow(rain(), 0.7) + 0.25 / visibility, 0.1);
}

} // namespace twinlane
