#include "core/twin/Report.h"

#include "core/base/Csv.h"
#include "core/base/Text.h"

#include <nlohmann/json.hpp>

namespace twinlane::twin {

namespace {

using Json = nlohmann::ordered_json;

constexpr int formatVersion = 1;

/// To a micrometre, or null.
Json length(std::optional<double> metres)
{
    return metres ? Json(std::round(*metres * 1e6) / 1e6 + 0.0) : Json();
}

Json passOf(Grade grade)
{
    return grade == Grade::Unchecked ? Json() : Json(grade == Grade::Pass);
}

Json jsonOf(const PointResult &point)
{
    const Vec3 place = point.place.value_or(Vec3{});
    Json json{{"id", point.point.id},
              {"x", point.place ? length(place.x) : Json()},
              {"y", point.place ? length(place.y) : Json()},
              {"z", point.place && point.point.height ? length(place.z) : Json()},
              {"height_error", length(point.heightError)},
              {"residual_before", length(point.offset())},
              {"residual_after", length(point.residual())},
              {"leave_one_out", length(point.leftOut)},
              {"trilateration", nullptr},
              {"pass", passOf(point.grade)}};
    if (const std::optional<Fix> &fix = point.fix)
        json["trilateration"] = {{"x", length(fix->place.x)},
                                 {"y", length(fix->place.y)},
                                 {"offset", length((fix->place - place.xy()).length())},
                                 {"major", length(fix->major)},
                                 {"minor", length(fix->minor)},
                                 {"heading", fix->heading},
                                 {"misfit", length(fix->misfit)},
                                 {"weak", fix->isWeak}};
    return json;
}

Json jsonOf(const Analysis &analysis, const Fit &fit)
{
    Json outliers = Json::array();
    for (const PointResult &point : analysis.points) {
        if (point.isOutlier)
            outliers.push_back(point.point.id);
    }
    return {{"kind", analysis.criteria.fit == FitKind::Rigid ? "rigid" : "similarity"},
            {"rotation", fit.motion.rotation},
            {"scale", fit.motion.scale},
            {"dx", length(fit.motion.shift.x)},
            {"dy", length(fit.motion.shift.y)},
            {"rms", length(fit.rms)},
            {"max", length(fit.max)},
            {"rms_before", length(fit.rmsBefore)},
            {"max_before", length(fit.maxBefore)},
            {"rms_leave_one_out", length(fit.rmsLeftOut)},
            {"max_leave_one_out", length(fit.maxLeftOut)},
            {"inliers", fit.inliers},
            {"outliers", outliers}};
}

Json jsonOf(const Problem &problem)
{
    return {{"code", problem.code()},
            {"message", problem.text()},
            {"file", problem.where.file},
            {"line", problem.where.line}};
}

} // namespace

std::string reportJson(const Analysis &analysis)
{
    constexpr std::array outcomes{"no-data", "aligned", "single-faults", "undecided", "displaced"};
    const Criteria &criteria = analysis.criteria;
    Json report{{"version", formatVersion},
                {"pass", analysis.passes()},
                {"verdict",
                 {{"outcome", outcomes.at(static_cast<std::size_t>(analysis.verdict.outcome))},
                  {"headline", sentenceOf(analysis.verdict.headline())},
                  {"findings", Json::array()}}},
                {"tolerances",
                 {{"position", criteria.positionTolerance},
                  {"height", criteria.heightTolerance},
                  {"distance", criteria.distanceTolerance}}},
                {"points", Json::array()},
                {"distances", Json::array()},
                {"fit", analysis.fit ? jsonOf(analysis, *analysis.fit) : Json()},
                {"problems", Json::array()}};
    for (const Finding &finding : analysis.verdict.findings)
        report["verdict"]["findings"].push_back(jsonOf(finding.words));
    for (const PointResult &point : analysis.points)
        report["points"].push_back(jsonOf(point));
    for (const TapeResult &tape : analysis.tapes)
        report["distances"].push_back({{"from", tape.tape.from},
                                       {"to", tape.tape.to},
                                       {"measured", tape.tape.length},
                                       {"in_map", length(tape.inMap)},
                                       {"error", length(tape.error())},
                                       {"pass", passOf(tape.grade)}});
    for (const Problem &problem : analysis.problems.list())
        report["problems"].push_back(jsonOf(problem));
    return report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string reportCsv(const Analysis &analysis)
{
    std::string text = "check,id,to,x,y,measured,in_map,error,after_fit,leave_one_out,tolerance,result\n";
    const auto addRow = [&](const char *check, const std::string &id, const std::string &to,
                            std::initializer_list<std::optional<double>> numbers, Grade grade,
                            bool isOutlier) {
        constexpr std::array results{"unchecked", "pass", "fail"};
        text += std::string(check) + ',' + csvCell(id) + ',' + csvCell(to) + ',';
        for (const std::optional<double> &number : numbers)
            text += (number ? formatFixed(*number, 4) : "") + ',';
        text += std::string(isOutlier ? "blunder" : results.at(static_cast<std::size_t>(grade))) + '\n';
    };
    const Criteria &criteria = analysis.criteria;
    constexpr std::nullopt_t none = std::nullopt;
    for (const PointResult &point : analysis.points) {
        if (!point.place)
            continue;
        const Vec3 at = *point.place;
        addRow("height", point.point.id, {},
               {at.x, at.y, point.point.height ? std::optional(at.z) : none,
                point.heightError ? std::optional(at.z - *point.heightError) : none, point.heightError, none,
                none, criteria.heightTolerance},
               gradeOf(point.heightError, criteria.heightTolerance), false);
        if (point.before)
            addRow("position", point.point.id, {},
                   {at.x, at.y, none, none, point.offset(), point.residual(), point.leftOut,
                    criteria.positionTolerance},
                   gradeOf(point.offset(), criteria.positionTolerance), point.isOutlier);
        if (point.fix)
            addRow("trilateration", point.point.id, {},
                   {point.fix->place.x, point.fix->place.y, none, none, (point.fix->place - at.xy()).length(),
                    none, none, none},
                   Grade::Unchecked, false);
    }
    for (const TapeResult &tape : analysis.tapes)
        addRow(
            "distance", tape.tape.from, tape.tape.to,
            {none, none, tape.tape.length, tape.inMap, tape.error(), none, none, criteria.distanceTolerance},
            tape.grade, false);
    return text;
}

std::string reportText(const Analysis &analysis)
{
    std::string text = sentenceOf(analysis.verdict.headline()) + '\n';
    for (const Finding &finding : analysis.verdict.findings)
        text += "- " + sentenceOf(finding.words) + '\n';
    return text;
}

std::string sentenceOf(const Problem &words)
{
    std::string text = words.text();
    if (const char first = *words.message.text; first >= 'a' && first <= 'z') // An id keeps its case.
        text.front() = static_cast<char>(first - 'a' + 'A');
    return text.ends_with('?') ? text : text + '.';
}

} // namespace twinlane::twin
