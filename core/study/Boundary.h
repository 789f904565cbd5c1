#pragma once

#include "core/study/Trial.h"

namespace twinlane::study {

/// Two cases close together, of which one passes and one fails.
struct Crossing {
    Case passing;
    Case failing;
};

/// Neighbours along the column that differ in their verdicts and in nothing else. Where values were drawn
/// there are none such, and each failure goes with the nearest pass of its arm. At most `most`, evenly
/// spread.
[[nodiscard]] std::vector<Crossing> crossingsOf(const Plan &plan, std::span<const Trial> trials,
                                                std::size_t column, std::size_t most = 200);

/// Halves each crossing this many times. `onProbe` is called by one thread at a time.
void narrow(const Plan &plan, std::vector<Crossing> &crossings, int halvings, int threads,
            const std::stop_token &cancel, const std::function<void(Trial)> &onProbe = {});

inline constexpr int usualHalvings = 6;

} // namespace twinlane::study
