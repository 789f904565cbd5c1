#include "app/cli/Loading.h"
#include "app/cli/Reports.h"
#include "core/recording/RecordingReader.h"

namespace twinlane::cli {

ExitStatus replay(const ReplayOptions &options)
{
    if (options.recording != "-")
        refuseClash(options.reports, options.recording);
    RecordingReader reader(options.recording);
    Reports reports(options.reports, reader.inputs().step);
    History history(reader.inputs());
    while (!history.outcome()) {
        reader.readChunk(history);
        reports.writeLatestChunk(history);
        history.forgetBefore(history.end());
    }
    reports.commit(history, reader.loss().has_value());

    Problems problems = history.outcome()->problems;
    if (reader.loss())
        problems.add(*reader.loss());
    print(problems);
    return ExitStatus::Success;
}

} // namespace twinlane::cli
