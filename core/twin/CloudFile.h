#pragma once

#include "core/base/Files.h"
#include "core/base/Geometry.h"
#include "core/geo/Units.h"

#include <array>
#include <cstdint>
#include <vector>

namespace twinlane::twin {

inline constexpr std::size_t maxCloudPoints = 20'000'000;

struct CloudPoint {
    std::array<float, 3> position;     ///< From the cloud's origin.
    std::array<std::uint8_t, 4> color; ///< Red, green and blue, and padding.
};

/// In the file's own coordinates.
struct RawCloud {
    Vec3 origin; ///< Its first point.
    std::vector<CloudPoint> points;
    bool hasColors = false;
    geo::Units units; ///< As far as its header states them.
};

/// Reads XYZ text, PLY or LAS, whichever the bytes are. It stops after `most` points if that is below the
/// limit. Throws Refusal.
[[nodiscard]] RawCloud readCloud(std::string_view bytes, const Path &path, std::size_t most = maxCloudPoints);

} // namespace twinlane::twin
