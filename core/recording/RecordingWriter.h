#pragma once

#include "core/recording/BlockFile.h"
#include "core/recording/Sources.h"
#include "core/recording/TrafficCoding.h"

#include <functional>

namespace twinlane {

/// Streams a History to a .tlrec file as it grows. Every failure throws Refusal.
class RecordingWriter
{
public:
    /// Replaces the file at once. The path "-" is standard output.
    RecordingWriter(const Path &path, RunInputs inputs, const Sources &sources);

    /// Expects the run's chunks in order.
    void write(const Chunk &chunk);
    void finish(const Outcome &outcome);

private:
    void writeBlock(recording::BlockKind kind, const std::function<void(recording::Encoder &)> &encode);

    recording::BlockWriter m_file;
    RunInputs m_inputs;
    recording::TrafficTables m_tables;
    Time m_next{}; ///< Where the next chunk begins.
};

} // namespace twinlane
