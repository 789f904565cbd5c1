#pragma once

#include "core/recording/TrafficCoding.h"

// The block of one chunk, without its trails. It needs the setup and the streets, but no other chunk.

namespace twinlane::recording {

/// `begin` is where the chunk must begin: at zero, or a step after the one before.
void encodeChunk(Encoder &encoder, const Chunk &chunk, Time begin, const RunInputs &inputs,
                 const TrafficTables &tables);
/// Leaves the traffic model null.
[[nodiscard]] Chunk decodeChunk(Decoder &decoder, Time begin, const RunInputs &inputs,
                                const TrafficTables &tables);

/// Whether a block of trails follows. In older versions they are in the chunk's own.
bool codeTrailsFollow(auto &coder, bool follow)
{
    constexpr Column column = maxColumns - 1;
    int flag = follow ? 1 : 0;
    if (coder.holds(column, follow))
        coder.natural(column, flag, {1, 1});
    return flag == 1;
}

} // namespace twinlane::recording
