#include "core/report/Json.h"

#include <nlohmann/json.hpp>

namespace twinlane {

namespace {

using Json = nlohmann::ordered_json;

std::string print(const Json &json)
{
    // A file's name need not be UTF-8.
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace

std::string summaryJson(const History &history)
{
    constexpr std::array reasons{"stop_trigger", "time_limit", "memory_limit", "halted"};
    const Outcome &outcome = *history.outcome();
    return print({{"end_time", toSeconds(history.end())},
                  {"stop_reason", reasons.at(static_cast<std::size_t>(outcome.reason))},
                  {"seed", history.inputs().seed},
                  {"step", toSeconds(history.inputs().step)},
                  {"collisions", outcome.collisions},
                  {"vehicle_seconds", outcome.vehicleSeconds},
                  {"vehicle_metres", std::round(outcome.vehicleMetres * 1000) / 1000},
                  {"removed", outcome.removed},
                  {"unsupported", outcome.unsupported}});
}

std::string findingsJson(const std::vector<Problem> &problems)
{
    Json findings = Json::array();
    for (const Problem &problem : problems) {
        findings.push_back({{"severity", problem.severity == Severity::Warning ? "warning" : "error"},
                            {"code", problem.code()},
                            {"message", problem.text()},
                            {"file", problem.where.file},
                            {"line", problem.where.line}});
    }
    return print({{"findings", findings}});
}

} // namespace twinlane
