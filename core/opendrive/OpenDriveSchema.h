#pragma once

#include "core/xml/Schema.h"

namespace twinlane::opendrive {

inline constexpr int newestMinorVersion = 8;
inline constexpr double maxRoadLength = 1e6;
inline constexpr double maxNetworkLength = 1e8;
inline constexpr int maxLanesPerSide = 100;

/// The elements of OpenDRIVE that Twinlane reads.
[[nodiscard]] const xml::Schema &schema();

/// The standard's spelling of the units of a speed limit.
enum class SpeedUnit : std::uint8_t { MetresPerSecond, KilometresPerHour, MilesPerHour };
enum class ParameterRange : std::uint8_t { Normalized, ArcLength };

} // namespace twinlane::opendrive
