#pragma once

#include "core/roadwork/junction/Turns.h"

namespace twinlane::roadwork {

/// Gives the junction a connecting road for each turn and each sidewalk's corner. Between arms whose lanes
/// have not changed it keeps the turns that there are, and the connectors that still meet both arms. With
/// `afresh` it keeps nothing.
void connect(Draft &draft, const std::string &junction, bool afresh = false);
/// Allows a turn that is forbidden, and forbids one that is allowed. Throws Refusal if it cannot be driven.
void toggleTurn(Draft &draft, const std::string &junction, const LaneTurn &turn);
/// Throws Refusal if a connector is too steep, or a ramp's leads across oncoming traffic.
void requireDrivable(const Draft &draft, const std::string &junction);
/// Whether its arms only merge or part, as at a ramp.
[[nodiscard]] bool isRamp(const std::vector<Mouth> &mouths);

} // namespace twinlane::roadwork
