#pragma once

#include "core/history/Chunk.h"
#include "core/recording/Coding.h"

namespace twinlane::recording {

// Lidar scans and other programs' inputs, in a chunk's block.

void encodeRobots(Encoder &encoder, const Chunk &chunk, std::size_t entities);
/// Expects the chunk's times to be read.
void decodeRobots(Decoder &decoder, Chunk &chunk, std::size_t entities);

} // namespace twinlane::recording
