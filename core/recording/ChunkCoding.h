#pragma once

#include "core/recording/TrafficCoding.h"

// The block of one chunk. It needs the setup and the streets, but no other chunk.

namespace twinlane::recording {

/// `begin` is where the chunk must begin: at zero, or a step after the one before.
void encodeChunk(Encoder &encoder, const Chunk &chunk, Time begin, const RunInputs &inputs,
                 const TrafficTables &tables);
/// Leaves the traffic model null.
[[nodiscard]] Chunk decodeChunk(Decoder &decoder, Time begin, const RunInputs &inputs,
                                const TrafficTables &tables);

} // namespace twinlane::recording
