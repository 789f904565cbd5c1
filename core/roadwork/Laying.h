#pragma once

#include "core/roadwork/junction/Settling.h"

namespace twinlane::roadwork {

/// Makes junctions wherever these roads cross or touch others at their level, and settles all that is
/// unsettled. Throws Refusal, with a place, for what cannot be built. Returns the roads that they have
/// become.
std::vector<std::string> lay(Draft &draft, const std::vector<std::string> &roads, bool isRing = false);
/// Throws Refusal if the reference line is too short, or bends too tightly for the road's width, between two
/// s.
void requireBuildable(const Road &road, double from = 0.0, double to = infinity);

} // namespace twinlane::roadwork
