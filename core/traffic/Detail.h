#pragma once

#include "core/streets/Streets.h"
#include "core/traffic/TrafficSettings.h"

namespace twinlane {

/// A segment's level of detail. docs/traffic.md says what each permits.
enum class Detail : std::uint8_t { Near, Ordinary, Far };

/// Levels are assigned at each multiple of this, from where the foci are then.
inline constexpr Tick detailPeriod = toTicks(2);

struct FocusPoint {
    Focus focus;
    Vec2 position;
};

/// The level of each segment. Without a focus, all are Ordinary.
[[nodiscard]] std::vector<Detail> levelsOfDetail(const Streets &streets, const std::vector<FocusPoint> &foci);

} // namespace twinlane
