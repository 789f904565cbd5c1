#include "core/base/Text.h"
#include "core/twin/Report.h"
#include "core/twin/Verdict.h"

namespace twinlane::twin {

namespace {

constexpr std::string_view head = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="generator" content="Twinlane alignment report 1">
<style>
body{font:15px/1.5 system-ui,sans-serif;color:#1d2128;max-width:62em;margin:2em auto;padding:0 1em}
h1{font-size:1.5em;margin-bottom:0}h2{font-size:1.15em;margin-top:1.8em}
.verdict{font-size:1.15em;font-weight:600;padding:.6em .9em;border-left:5px solid;background:#f4f5f7}
.pass{color:#17753f}.fail{color:#b3261e}.note{color:#5c6573}
table{border-collapse:collapse;font-variant-numeric:tabular-nums}
th,td{padding:.2em .7em;border-bottom:1px solid #dde1e7;text-align:right}
th:first-child,td:first-child{text-align:left}th{font-weight:600;color:#5c6573;vertical-align:bottom}
td.fail{font-weight:600}svg{width:100%;height:auto;border:1px solid #dde1e7;background:#fafbfc}
</style>
)";

std::string cell(std::string_view text)
{
    return "<td>" + escapedHtml(text) + "</td>";
}

std::string cell(std::optional<double> value, Grade grade = Grade::Unchecked)
{
    return std::string(grade == Grade::Fail ? R"(<td class="fail">)" : "<td>")
           + (value ? formatFixed(*value, 3) : "–") + "</td>";
}

std::string resultCell(Grade grade, bool isOutlier = false)
{
    constexpr std::array results{"<td>–</td>", R"(<td class="pass">● pass</td>)",
                                 R"(<td class="fail">◆ fail</td>)"};
    return isOutlier ? R"(<td class="fail">✕ blunder</td>)" : results.at(static_cast<std::size_t>(grade));
}

/// Nothing without rows.
std::string table(std::string_view title, std::initializer_list<std::string_view> columns,
                  const std::string &rows)
{
    std::string html = "<h2>" + std::string(title) + "</h2>\n<table><tr>";
    for (const std::string_view column : columns)
        html += "<th>" + std::string(column) + "</th>";
    return rows.empty() ? "" : html + "</tr>\n" + rows + "</table>\n";
}

std::string row(const std::string &cells)
{
    return "<tr>" + cells + "</tr>\n";
}

std::string pointTables(const Analysis &analysis)
{
    const Criteria &criteria = analysis.criteria;
    std::string places;
    std::string marked;
    std::string taped;
    for (const PointResult &point : analysis.points) {
        if (!point.place)
            continue;
        const std::string id = cell(point.point.id);
        const Grade height = gradeOf(point.heightError, criteria.heightTolerance);
        places += row(id + cell(point.place->x) + cell(point.place->y)
                      + cell(point.point.height ? std::optional(point.place->z) : std::nullopt)
                      + cell(point.heightError, height) + resultCell(height));
        if (const Grade position = gradeOf(point.offset(), criteria.positionTolerance); point.before)
            marked += row(id + cell(point.before->x) + cell(point.before->y) + cell(point.offset(), position)
                          + cell(point.residual(), gradeOf(point.residual(), criteria.positionTolerance))
                          + cell(point.leftOut) + resultCell(position, point.isOutlier));
        if (const std::optional<Fix> &fix = point.fix)
            taped +=
                row(id + cell(fix->place.x) + cell(fix->place.y)
                    + cell((fix->place - point.place->xy()).length()) + cell(fix->major) + cell(fix->minor)
                    + cell(fix->misfit, gradeOf(fix->misfit, criteria.distanceTolerance))
                    + cell(fix->isWeak ? "weak" : "adequate"));
    }
    return table("Points and heights", {"Point", "x", "y", "z", "Above the surface", "Result"}, places)
           + table("Marked points",
                   {"Point", "dx", "dy", "Before the fit", "After", "Leave-one-out", "Result"}, marked)
           + table("Where the distances put each point",
                   {"Point", "x", "y", "From its coordinates", "Major half axis", "Minor half axis",
                    "Largest misfit", "Layout"},
                   taped);
}

std::string tapeTable(const Analysis &analysis)
{
    std::string rows;
    for (const TapeResult &tape : analysis.tapes)
        rows += row(cell(tape.tape.from) + cell(tape.tape.to) + cell(tape.tape.length) + cell(tape.inMap)
                    + cell(tape.error(), tape.grade) + resultCell(tape.grade));
    return table("Distances", {"From", "To", "Taped", "In the map", "Map minus tape", "Result"}, rows);
}

std::string fitTable(const Analysis &analysis, const Fit &fit)
{
    return table(analysis.criteria.fit == FitKind::Rigid ? "Rigid fit" : "Similarity fit",
                 {"Over the inliers", "RMS", "Maximum"},
                 row(cell("Before") + cell(fit.rmsBefore) + cell(fit.maxBefore))
                     + row(cell("After") + cell(fit.rms) + cell(fit.max))
                     + row(cell("Leave-one-out") + cell(fit.rmsLeftOut) + cell(fit.maxLeftOut)))
           + "<p>From mark to point: rotation " + formatFixed(fit.motion.rotation * 180 / pi, 5) + "°, scale "
           + formatFixed(fit.motion.scale, 7) + ", dx " + formatFixed(fit.motion.shift.x, 3) + " m, dy "
           + formatFixed(fit.motion.shift.y, 3) + " m. It rests on " + std::to_string(fit.inliers) + " of "
           + std::to_string(fit.isOutlier.size()) + " points.</p>\n";
}

std::string method(const Survey &survey, const Frames &frames)
{
    const Criteria &criteria = survey.criteria;
    const Georeference &map = frames.map().georeference();
    std::string html = "<h2>Method</h2>\n<ul><li>Tolerances: " + lengthText(criteria.positionTolerance)
                       + " in position, " + lengthText(criteria.heightTolerance) + " in height and "
                       + lengthText(criteria.distanceTolerance)
                       + " in distance. Tables are in metres, in the map's frame.</li>\n"
                       + "<li>The map's geoReference is <code>" + escapedHtml(map.system)
                       + "</code>, with the offset " + formatRounded(map.offset.x, 4) + ", "
                       + formatRounded(map.offset.y, 4) + ", " + formatRounded(map.offset.z, 4)
                       + " m and the heading " + formatRounded(map.heading, 8) + " rad.</li>\n";
    for (const PointSet &set : survey.sets) {
        const geo::System &system = frames.system(set.datum.system);
        html +=
            "<li>" + escapedHtml(set.name) + ": " + std::to_string(set.points.size()) + " points in "
            + escapedHtml(set.datum.system)
            + (set.datum.system == localSystem
                   ? ""
                   : " (" + escapedHtml(system.name()) + "), converted by PROJ through geodetic coordinates")
            + ". "
            + (set.datum.heightOffset ? "Their heights were given an offset of "
                                            + formatRounded(*set.datum.heightOffset, 4) + " m."
               : system.heightName().empty()
                   ? "Their heights are taken to count from the same level as the map's."
                   : "")
            + "</li>\n";
    }
    return html
           + "<li>A height is compared with the lane under the point, and is not checked off the "
             "roads.</li>\n<li>Distances are "
           + (criteria.tape == TapeKind::Slope ? "along the slope where both ends have a height" : "level")
           + ". Three or more place a point by least squares. Its 95% ellipse goes by their scatter, and by "
             "no less than "
           + lengthText(criteria.tapePrecision)
           + " for a reading.</li>\n<li>The fit is by least squares in the plane. It starts from the "
             "majority with the least median residual, and takes in "
             "every point that their scatter explains; the rest are blunders. A leave-one-out residual is "
             "the "
             "point's under a fit without it.</li></ul>\n";
}

} // namespace

std::string escapedHtml(std::string_view text)
{
    std::string html;
    for (const char c : text) {
        if (std::string_view("<>&\"'").find(c) == std::string_view::npos)
            html += c;
        else
            html += c == '<'   ? "&lt;"
                    : c == '>' ? "&gt;"
                    : c == '&' ? "&amp;"
                    : c == '"' ? "&quot;"
                               : "&#39;";
    }
    return html;
}

std::string reportHtml(const Survey &survey, const Analysis &analysis, const RoadNetwork &network,
                       const Frames &frames)
{
    const std::string title = "Alignment of " + escapedHtml(Path(frames.roadFile().file).filename().string());
    std::string html = std::string(head) + "<title>" + title + "</title></head>\n<body><h1>" + title
                       + "</h1>\n<h2>Verdict</h2>\n<p class=\"verdict "
                       + (analysis.passes() ? "pass" : "fail") + "\">"
                       + escapedHtml(sentenceOf(analysis.verdict.headline())) + "</p>\n<ul>";
    for (const Finding &finding : analysis.verdict.findings)
        html += "<li>" + escapedHtml(sentenceOf(finding.words)) + "</li>\n";
    for (const Problem &problem : analysis.problems.list())
        html += R"(<li class="note">)" + escapedHtml(sentenceOf(problem)) + "</li>\n";
    return html + "</ul>\n<h2>Plan</h2>\n" + planSvg(analysis, network)
           + (analysis.fit ? fitTable(analysis, *analysis.fit) : "") + pointTables(analysis)
           + tapeTable(analysis) + method(survey, frames) + "</body></html>\n";
}

} // namespace twinlane::twin
