#pragma once

#include "core/streets/SignalPlan.h"

#include <span>

namespace twinlane {

/// One of the lights that an agent passes in one go.
struct LightOnWay {
    const LightCycle *cycle = nullptr;
    Tick passedAfter = 0; ///< From setting off.
};

/// The first tick from this one on for setting off: the first light is green then, and none is red as it is
/// passed. Never, if there is none in about this many cycles. Expects at least one light.
[[nodiscard]] Tick firstGreenWave(std::span<const LightOnWay> lights, Tick from, int cycles);

} // namespace twinlane
