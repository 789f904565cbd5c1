#pragma once

#include "core/history/History.h"
#include "core/recording/Coding.h"

// The block of the outcome, and the totals in each chunk's block that stand in for it if it is lost.

namespace twinlane::recording {

/// Leaves out the reason and the problems.
void encodeTotals(Encoder &encoder, const Outcome &outcome);
[[nodiscard]] Outcome decodeTotals(Decoder &decoder);

void encodeOutcome(Encoder &encoder, const Outcome &outcome);
/// A Message must be a literal, so each problem comes back with the code "recording.problem", and has its
/// English text and its own code as arguments.
[[nodiscard]] Outcome decodeOutcome(Decoder &decoder);

} // namespace twinlane::recording
