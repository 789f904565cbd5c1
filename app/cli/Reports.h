#pragma once

#include "app/cli/Commands.h"
#include "core/report/EventWriter.h"
#include "core/report/TraceWriter.h"

namespace twinlane::cli {

/// The trace, events and summary of a run or its replay. All are opened first, so that a bad path fails
/// before the work is done.
class Reports
{
public:
    Reports(const ReportOptions &options, Time step);

    /// Afterwards it needs the history only from its end on.
    void writeLatestChunk(const History &history);
    /// `isCutShort` is for a recording that has lost its end, and with it the reason why the run stopped.
    void commit(const History &history, bool isCutShort = false);

private:
    std::optional<TraceWriter> m_trace;
    std::optional<EventWriter> m_events;
    std::optional<AtomicFile> m_summary;
};

/// Throws Refusal if a report would be written over the recording, or into the same stream.
void refuseClash(const ReportOptions &options, const Path &recording);

} // namespace twinlane::cli
