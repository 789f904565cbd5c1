#pragma once

#include "core/base/Files.h"
#include "core/history/History.h"

namespace twinlane {

/// Writes a CSV row per agent at each multiple of an interval, as a history grows.
class TraceWriter
{
public:
    TraceWriter(const Path &path, Time interval);

    /// Writes the rows up to the history's end. Afterwards it needs the history only from its end on.
    void catchUp(const History &history);
    void commit() { m_file.commit(); }

private:
    AtomicFile m_file;
    Time m_interval;
    Time m_next{};
};

} // namespace twinlane
