#pragma once

#include "app/cli/Reports.h"
#include "core/project/Project.h"
#include "core/recording/RecordingWriter.h"

#include <future>
#include <set>

namespace twinlane::cli {

// What the commands that simulate have in common.

/// Prints each of a growing list of problems once.
class ProblemPrinter
{
public:
    void printNew(const Problem &problem);
    void printNew(const Problems &problems);

private:
    std::set<std::string> m_printed;
};

/// With the options in place of its own settings. Prints its problems.
[[nodiscard]] Project loadForRun(const RunOptions &options, ProblemPrinter &printer);

/// The files of a run. With a second thread, each chunk is written while the next is simulated.
class Outputs
{
public:
    Outputs(const RunOptions &options, const Project &project, const RunInputs &inputs);

    void writeLatestChunk(const History &history);
    /// Returns false if the recording was stopped.
    bool commit(const History &history);

private:
    /// A full disk ends the recording. The run goes on if it has other outputs, which may be elsewhere.
    void record(const std::function<void(RecordingWriter &)> &write);
    /// Throws what the writing threw.
    void awaitWriting();

    Reports m_reports;
    std::optional<RecordingWriter> m_recording;
    bool m_hasStoppedRecording = false;
    bool m_hasReports;
    bool m_hasOwnThread;
    std::future<void> m_writing; ///< The last member, so that it is waited for before the files close.
};

} // namespace twinlane::cli
