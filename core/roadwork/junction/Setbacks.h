#pragma once

#include "core/roadwork/junction/Mouth.h"

#include <functional>

namespace twinlane::roadwork {

inline constexpr double usualCornerRadius = 6.0;

/// How far up each arm the junction must reach, so that the arms are clear of each other with room for the
/// corners between them. It is negative where the arm could come nearer, and infinite where it never gets
/// clear. A pair counts only if `counts` says so for one of them.
[[nodiscard]] std::vector<double> setbacksOf(const std::vector<Mouth> &mouths, double cornerRadius,
                                             const std::function<bool(const Mouth &)> &counts);

} // namespace twinlane::roadwork
