#pragma once

#include "core/history/History.h"
#include "core/recording/Coding.h"
#include "core/recording/Sources.h"

// The blocks that say what was run: one per document, and one for the settings and the cast.

namespace twinlane::recording {

void encodeDocument(Encoder &encoder, const SourceFile &file);
[[nodiscard]] SourceFile decodeDocument(Decoder &decoder);

/// Leaves out the sources' files, the network and the streets.
void encodeSetup(Encoder &encoder, const RunInputs &inputs, const Sources &sources);
void decodeSetup(Decoder &decoder, RunInputs &inputs, Sources &sources);

} // namespace twinlane::recording
