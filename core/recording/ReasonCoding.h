#pragma once

#include "core/recording/TrafficCoding.h"

// What explanations and the overlays of components need, in a chunk's block: cycles, conditions' samples, and
// how the cast was drawn.

namespace twinlane::recording {

void encodeReasons(Encoder &encoder, const Chunk &chunk, const TrafficTables &tables);
/// Expects the rest of the chunk to be read.
void decodeReasons(Decoder &decoder, Chunk &chunk, const TrafficTables &tables);

} // namespace twinlane::recording
