#include "app/cli/Reports.h"

#include "core/report/Json.h"

#include <nlohmann/json.hpp>

namespace twinlane::cli {

namespace {

std::string markedCutShort(const std::string &summary)
{
    auto json = nlohmann::ordered_json::parse(summary);
    json["stop_reason"] = "cut_short";
    return json.dump(2) + '\n';
}

Path resolved(const Path &path)
{
    std::error_code error;
    const Path whole = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? path : whole;
}

} // namespace

Reports::Reports(const ReportOptions &options, Time step)
{
    if (!options.trace.empty())
        m_trace.emplace(options.trace, options.traceEvery ? fromSeconds(*options.traceEvery) : step);
    if (!options.events.empty())
        m_events.emplace(options.events);
    if (!options.summary.empty())
        m_summary.emplace(options.summary);
}

void Reports::writeLatestChunk(const History &history)
{
    if (m_trace)
        m_trace->catchUp(history);
    if (m_events)
        m_events->write(*history.chunks().back(), history);
}

void Reports::commit(const History &history, bool isCutShort)
{
    if (m_trace)
        m_trace->commit();
    if (m_events)
        m_events->commit();
    if (m_summary) {
        m_summary->write(isCutShort ? markedCutShort(summaryJson(history)) : summaryJson(history));
        m_summary->commit();
    }
}

void refuseClash(const ReportOptions &options, const Path &recording)
{
    for (const std::string &report : {options.trace, options.events, options.summary}) {
        if (!report.empty() && recording != "/dev/null" && resolved(report) == resolved(recording))
            throw Refusal(
                Message("usage.same-file", "'%1' cannot hold both the recording and another output"),
                {"twinlane-cli"}, {report});
    }
}

} // namespace twinlane::cli
