#include "core/world/Daylight.h"

#include "core/base/DateTime.h"
#include "core/base/Geometry.h"

#include <cmath>

namespace twinlane {

std::optional<Time> localTimeOf(std::string_view dateTime)
{
    return parseDateTime(dateTime.substr(0, std::string_view("2025-06-21T12:00:00").size()));
}

SunPlace sunAt(Time localTime)
{
    constexpr double latitude = pi / 4;
    constexpr double tilt = 0.409;
    constexpr double daysAfterSolstice = 10.0; // On New Year's Day.
    const double days = toSeconds(localTime) / 86'400;
    const double declination = -tilt * std::cos(2 * pi * (days + daysAfterSolstice) / 365.2422);
    const double hourAngle = 2 * pi * (days - std::floor(days) - 0.5);
    const double towardsEquator = std::cos(declination) * std::cos(hourAngle);
    const double up = std::sin(latitude) * std::sin(declination) + std::cos(latitude) * towardsEquator;
    const double south = std::sin(latitude) * towardsEquator - std::cos(latitude) * std::sin(declination);
    return {pi + std::atan2(std::cos(declination) * std::sin(hourAngle), south), std::asin(up)};
}

} // namespace twinlane
