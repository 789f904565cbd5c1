#pragma once

#include <cstdint>

namespace twinlane {

enum class RouteStrategy : std::uint8_t { Shortest, Fastest, LeastIntersections, Random };

} // namespace twinlane
