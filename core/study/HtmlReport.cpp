#include "core/base/Text.h"
#include "core/study/Figures.h"
#include "core/study/Reports.h"
#include "core/twin/Report.h"

namespace twinlane::study {

namespace {

using twin::escapedHtml;

constexpr std::size_t mostListed = 500;
constexpr double width = 360; ///< Of a chart's plot, in its own units, as is the next.
constexpr double height = 240;

constexpr std::string_view head = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="generator" content="Twinlane study report 1">
<style>
body{font:15px/1.5 system-ui,sans-serif;color:#1d2128;max-width:62em;margin:2em auto;padding:0 1em}
h1{font-size:1.5em}h2{font-size:1.15em;margin-top:1.8em}.note{color:#5c6573}
.wide{overflow-x:auto}table{border-collapse:collapse;font-size:.85em;font-variant-numeric:tabular-nums;white-space:nowrap}
th,td{padding:.2em .6em;border-bottom:1px solid #dde1e7;text-align:right}th{color:#5c6573}
svg{width:29em;max-width:100%;font-size:11px;fill:#5c6573}
</style>
)";

std::string rectangle(double x, double y, double across, double up, std::string_view fill,
                      const std::string &title)
{
    return "<rect x='" + formatRounded(x * width, 1) + "' y='" + formatRounded((1 - y - up) * height, 1)
           + "' width='" + formatRounded(across * width, 1) + "' height='" + formatRounded(up * height, 1)
           + "' fill='" + std::string(fill) + "' stroke='#fff' stroke-width='.5'><title>" + title
           + "</title></rect>";
}

std::string label(double x, double y, std::string_view anchor, const std::string &text)
{
    return "<text x='" + formatRounded(x, 1) + "' y='" + formatRounded(y, 1) + "' text-anchor='"
           + std::string(anchor) + "'>" + escapedHtml(text) + "</text>";
}

/// "DetectionRange" as "Detection range", while "TTC" stays.
std::string asWords(std::string_view key)
{
    const auto isLower = [key](std::size_t at) {
        return at < key.size() && key[at] >= 'a' && key[at] <= 'z';
    };
    std::string words;
    for (std::size_t i = 0; i < key.size(); ++i) {
        if (i > 0 && isLower(i - 1) && key[i] >= 'A' && key[i] <= 'Z')
            words += ' ' + (isLower(i + 1) ? asciiLowercase(key.substr(i, 1)) : std::string(1, key[i]));
        else if (i == 0 && isLower(i))
            words += static_cast<char>(key[i] - 'a' + 'A');
        else
            words += key[i] == '.' ? ' ' : key[i];
    }
    return words;
}

/// Of a Table's column, with its unit. The names of a scenario's parameters and variables are the user's own.
std::string headingOf(const Plan &plan, const std::string &column)
{
    static const std::map<std::string_view, std::string_view> measures{
        {"end_time", "End, in s"},
        {"impact_speed", "Impact speed, in m/s"},
        {"min_ttc", "Least TTC, in s"},
        {"max_deceleration", "Deceleration, in m/s²"}};
    if (column.starts_with(variablePrefix))
        return "Variable " + column.substr(variablePrefix.size());
    const Knob *knob = plan.knob(column);
    if (!knob)
        return measures.contains(column) ? std::string(measures.at(column)) : asWords(column);
    std::string heading = column;
    if (const std::size_t last = column.rfind('/'); last != std::string::npos) {
        const std::size_t owner = column.find('/') == last ? 0 : column.find('/') + 1;
        heading = asWords(column.substr(last + 1)) + " of " + column.substr(owner, last - owner);
    }
    return knob->unit().empty() ? heading : heading.append(", in ").append(knob->unit());
}

std::string ruleOf(const Plan &plan, Criterion criterion)
{
    criterion.measure = headingOf(plan, criterion.measure) + ':';
    return textOf(criterion);
}

class Writer
{
public:
    Writer(const Plan &plan, const Results &results) : m_plan(plan), m_results(results), m_table(plan)
    {
        for (const std::string &name : m_table.names())
            m_scales.emplace_back(mostLevelsOf(plan, name));
        forEach([this](const Trial &trial) {
            for (std::size_t i = m_table.firstParameter(); i < m_table.reason(); ++i)
                m_scales[i].include(m_table.cell(trial, i));
        });
        std::ranges::for_each(m_scales, &Scale::finish);
    }

    /// Over the two parameters that have the most values.
    [[nodiscard]] std::string heatMaps(std::span<const Crossing> boundary) const
    {
        std::vector<std::size_t> varied = variedBetween(m_table.firstParameter(), m_table.verdict());
        std::ranges::stable_sort(varied, std::greater(),
                                 [this](std::size_t column) { return m_scales[column].bins(); });
        std::string html;
        for (std::size_t arm = 0;
             varied.size() > 1 && arm < std::max<std::size_t>(m_plan.definition().arms.size(), 1); ++arm)
            html += heatMap(varied[0], varied[1], arm, boundary);
        return html.empty() ? ""
                            : "<h2>Share of failures</h2>\n<p class='note'>From none in blue to all in "
                              "orange. Dots mark the boundary, if it was searched for.</p>\n"
                                  + html;
    }

    [[nodiscard]] std::string histograms() const
    {
        std::string html;
        for (const std::size_t column : variedBetween(m_table.firstParameter(), m_table.reason()))
            html += column == m_table.verdict() ? "" : histogram(column);
        return html.empty()
                   ? ""
                   : "<h2>Histograms</h2>\n<p class='note'>Passes are blue, and failures orange.</p>\n"
                         + html;
    }

    [[nodiscard]] std::string failures() const
    {
        std::string rows;
        std::size_t count = 0;
        forEach([&](const Trial &trial) {
            const Verdict verdict = verdictOf(m_plan, trial.result);
            if ((verdict != Verdict::Fail && verdict != Verdict::Error) || ++count > mostListed)
                return;
            rows += "<tr>";
            for (std::size_t i = 0; i < m_table.reason(); ++i)
                rows += "<td>" + escapedHtml(m_table.cell(trial, i)) + "</td>";
            const Criterion *missed =
                verdict == Verdict::Fail ? failedCriterion(m_plan, trial.result) : nullptr;
            rows += "<td>" + escapedHtml(missed ? "missed " + ruleOf(m_plan, *missed) : trial.result.reason)
                    + "</td></tr>\n";
        });
        std::string html = "<h2>Runs that did not pass</h2>\n";
        if (count > mostListed)
            html += "<p class='note'>The first " + std::to_string(mostListed) + " of " + std::to_string(count)
                    + ".</p>\n";
        html += "<div class='wide'><table><tr>";
        for (const std::string &name : m_table.names())
            html += "<th>" + escapedHtml(headingOf(m_plan, name)) + "</th>";
        return count == 0 ? "" : html + "</tr>\n" + rows + "</table></div>\n";
    }

private:
    using Counts = std::array<std::uint64_t, verdictNames.size()>;

    void forEach(const std::function<void(const Trial &)> &visit) const
    {
        for (const auto &[run, result] : m_results)
            visit({run, m_plan.caseOf(run), result});
    }

    [[nodiscard]] std::vector<std::size_t> variedBetween(std::size_t first, std::size_t end) const
    {
        std::vector<std::size_t> columns;
        for (std::size_t i = first; i < end; ++i) {
            if (m_scales[i].ticks(2).size() > (m_scales[i].isDiscrete() ? 1 : 0))
                columns.push_back(i);
        }
        return columns;
    }

    [[nodiscard]] std::optional<double> placeOf(const Trial &trial, std::size_t column) const
    {
        return m_scales[column].placeOf(m_table.cell(trial, column));
    }

    [[nodiscard]] std::string chart(std::size_t across, const std::string &title, std::string marks) const
    {
        for (const auto &[place, text] : m_scales[across].ticks(7))
            marks += label(place * width, height + 14, "middle", text);
        return "<svg viewBox='-50 -24 430 304' role='img'>" + label(-44, -10, "start", title) + marks
               + label(width / 2, height + 30, "middle", headingOf(m_plan, m_table.names()[across]))
               + "</svg>\n";
    }

    [[nodiscard]] std::string heatMap(std::size_t across, std::size_t up, std::size_t arm,
                                      std::span<const Crossing> boundary) const
    {
        std::map<std::pair<std::size_t, std::size_t>, Counts> cells;
        forEach([&](const Trial &trial) {
            const std::optional<double> x = placeOf(trial, across);
            const std::optional<double> y = placeOf(trial, up);
            if (x && y && trial.which.arm == arm && trial.result.status == Result::Status::Done)
                ++cells[{m_scales[across].binAt(*x), m_scales[up].binAt(*y)}].at(
                    static_cast<std::size_t>(verdictOf(m_plan, trial.result)));
        });
        const Vec2 size{1.0 / static_cast<double>(m_scales[across].bins()),
                        1.0 / static_cast<double>(m_scales[up].bins())};
        std::string marks;
        for (const auto &[cell, counts] : cells) {
            const double share = Rate::of(counts[1], counts[0] + counts[1]).share;
            const auto channel = [share](double pass, double fail) {
                return formatRounded(std::lerp(pass, fail, share), 0);
            };
            marks += rectangle(
                static_cast<double>(cell.first) * size.x, static_cast<double>(cell.second) * size.y, size.x,
                size.y, "rgb(" + channel(90, 240) + ',' + channel(156, 110) + ',' + channel(220, 60) + ')',
                std::to_string(counts[1]) + " of " + std::to_string(counts[0] + counts[1]));
        }
        for (const Crossing &crossing : boundary) {
            const std::optional<double> x = placeOf({{}, crossing.failing}, across);
            const std::optional<double> y = placeOf({{}, crossing.failing}, up);
            if (x && y && crossing.failing.arm == arm)
                marks += "<circle r='2.5' fill='#1d2128' cx='" + formatRounded(*x * width, 1) + "' cy='"
                         + formatRounded((1 - *y) * height, 1) + "'/>";
        }
        for (const auto &[place, text] : m_scales[up].ticks(7))
            marks += label(-5, (1 - place) * height + 4, "end", text);
        return chart(
            across,
            headingOf(m_plan, m_table.names()[up])
                + (m_plan.definition().arms.empty() ? "" : " · " + m_plan.definition().arms[arm].name),
            marks);
    }

    [[nodiscard]] std::string histogram(std::size_t column) const
    {
        std::vector<Counts> bins(m_scales[column].bins());
        forEach([&](const Trial &trial) {
            if (const std::optional<double> place = placeOf(trial, column))
                ++bins[m_scales[column].binAt(*place)].at(
                    static_cast<std::size_t>(verdictOf(m_plan, trial.result)));
        });
        std::uint64_t highest = 1;
        for (const Counts &counts : bins)
            highest = std::max(highest, counts[0] + counts[1]);
        const double across = 1.0 / static_cast<double>(bins.size());
        std::string marks = label(-5, 8, "end", std::to_string(highest)) + label(-5, height, "end", "0");
        for (std::size_t i = 0; i < bins.size(); ++i) {
            const double failures = static_cast<double>(bins[i][1]) / static_cast<double>(highest);
            marks += rectangle(static_cast<double>(i) * across, 0, across, failures, "#f06e3c",
                               std::to_string(bins[i][1]));
            marks += rectangle(static_cast<double>(i) * across, failures, across,
                               static_cast<double>(bins[i][0]) / static_cast<double>(highest), "#5a9cdc",
                               std::to_string(bins[i][0]));
        }
        return chart(column, "Runs", marks);
    }

    const Plan &m_plan;
    const Results &m_results;
    Table m_table;
    std::vector<Scale> m_scales;
};

} // namespace

void writeHtml(const Path &file, const Plan &plan, const Results &results, std::span<const Crossing> boundary)
{
    const std::string title = "Study of " + escapedHtml(titleOf(plan));
    std::string html = std::string(head) + "<title>" + title + "</title></head>\n<body><h1>" + title
                       + "</h1>\n<p>" + std::to_string(results.size()) + " of " + std::to_string(plan.count())
                       + " runs. A run passes if:</p>\n<ul>";
    for (const Criterion &criterion : plan.criteria())
        html += "<li>" + escapedHtml(ruleOf(plan, criterion)) + "</li>";
    html += "</ul>\n";
    for (const std::string &line : summaryOf(plan, results))
        html += "<p><b>" + escapedHtml(line) + "</b></p>\n";
    const Writer writer(plan, results);
    writeFile(file, html + writer.heatMaps(boundary) + writer.histograms() + writer.failures()
                        + "<p class='note'>Intervals are Wilson's, and take "
                          "the runs for a random sample.</p></body></html>\n");
}

} // namespace twinlane::study
