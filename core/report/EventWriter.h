#pragma once

#include "core/base/Files.h"
#include "core/history/History.h"

namespace twinlane {

/// Writes a CSV row per storyboard transition and collision, in the order of time.
class EventWriter
{
public:
    explicit EventWriter(const Path &path);

    /// Expects a chunk of the history.
    void write(const Chunk &chunk, const History &history);
    void commit() { m_file.commit(); }

private:
    AtomicFile m_file;
};

} // namespace twinlane
