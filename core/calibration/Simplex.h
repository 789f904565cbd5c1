#pragma once

#include <functional>
#include <vector>

namespace twinlane::calibration {

using Point = std::vector<double>;

/// A least value near `start`, by Nelder and Mead's method, which needs no slopes. Its first steps are
/// `reach` long, so the coordinates should be of like scale.
[[nodiscard]] Point minimise(const std::function<double(const Point &)> &cost, const Point &start,
                             double reach);

} // namespace twinlane::calibration
