#include "core/study/Reports.h"

#include "core/base/Csv.h"
#include "core/base/Text.h"
#include "core/study/Figures.h"
#include "core/twin/Report.h"

namespace twinlane::study {

namespace {

/// An attribute cannot hold control characters.
std::string attributeText(std::string text)
{
    std::ranges::replace_if(text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return twin::escapedHtml(text);
}

void writeRow(AtomicFile &file, const std::vector<std::string> &cells)
{
    std::string line;
    for (const std::string &cell : cells)
        line += (parseFinite(cell) ? cell : csvCell(cell)) + ',';
    line.back() = '\n';
    file.write(line);
}

std::string percent(double share)
{
    return formatFixed(100 * share, 1) + '%';
}

} // namespace

void writeCsv(const Path &file, const Plan &plan, const Results &results)
{
    const Table table(plan);
    AtomicFile csv(file);
    std::vector<std::string> cells = table.names();
    writeRow(csv, cells);
    for (const auto &[run, result] : results) {
        const Trial trial{run, plan.caseOf(run), result};
        for (std::size_t i = 0; i < cells.size(); ++i)
            cells[i] = table.cell(trial, i);
        writeRow(csv, cells);
    }
    csv.commit();
}

void writeJUnit(const Path &file, const Plan &plan, const Results &results)
{
    const Table table(plan);
    const std::string title = attributeText(titleOf(plan));
    const auto count = [tallies = talliesOf(plan, results)](Verdict verdict) {
        std::uint64_t sum = 0;
        for (const Tally &tally : tallies)
            sum += tally[verdict];
        return std::to_string(sum);
    };
    AtomicFile xml(file);
    xml.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite name=\"" + title
              + "\" tests=\"" + std::to_string(results.size()) + "\" failures=\"" + count(Verdict::Fail)
              + "\" errors=\"" + count(Verdict::Error) + "\" skipped=\"" + count(Verdict::Excluded)
              + "\">\n");
    for (const auto &[run, result] : results) {
        constexpr std::array<std::string_view, verdictNames.size()> elements{"", "failure", "error",
                                                                             "skipped"};
        const Trial trial{run, plan.caseOf(run), result};
        std::string name = "run " + std::to_string(run) + ':';
        for (std::size_t i = 1; i < table.verdict(); ++i)
            name.append(" ").append(table.names()[i]).append("=").append(table.cell(trial, i));
        xml.write("<testcase classname=\"" + title + "\" name=\"" + attributeText(name) + "\">");
        if (const std::string_view element = elements.at(static_cast<std::size_t>(verdictOf(plan, result)));
            !element.empty())
            xml.write('<' + std::string(element) + " message=\""
                      + attributeText(table.cell(trial, table.reason())) + "\"/>");
        xml.write("</testcase>\n");
    }
    xml.write("</testsuite>\n</testsuites>\n");
    xml.commit();
}

void writeBoundary(const Path &file, const Plan &plan, std::span<const Crossing> boundary)
{
    const Table table(plan);
    AtomicFile csv(file);
    std::vector<std::string> cells(table.names().begin(),
                                   table.names().begin() + static_cast<std::ptrdiff_t>(table.firstOutcome()));
    cells.front() = "crossing";
    writeRow(csv, cells);
    for (std::size_t number = 0; number < boundary.size(); ++number) {
        for (const bool passes : {true, false}) {
            for (std::size_t i = 0; i < table.verdict(); ++i)
                cells[i] =
                    table.cell({number, passes ? boundary[number].passing : boundary[number].failing}, i);
            cells.back() = passes ? "pass" : "fail";
            writeRow(csv, cells);
        }
    }
    csv.commit();
}

std::vector<std::string> summaryOf(const Plan &plan, const Results &results)
{
    const std::vector<Arm> &arms = plan.definition().arms;
    std::vector<std::string> lines;
    for (const Tally &tally : talliesOf(plan, results)) {
        const Rate rate = Rate::of(tally[Verdict::Fail], tally.judged());
        std::string line = arms.empty() ? "" : arms[lines.size()].name + ": ";
        line += std::to_string(tally[Verdict::Fail]) + " of " + std::to_string(tally.judged())
                + " runs fail: " + percent(rate.share) + ", with a 95% interval of " + percent(rate.low)
                + " to " + percent(rate.high) + '.';
        if (!lines.empty())
            line += " Against the first arm, " + std::to_string(tally.better) + " turn to pass and "
                    + std::to_string(tally.worse) + " to fail.";
        if (tally[Verdict::Excluded] > 0)
            line += " Excluded by constraints: " + std::to_string(tally[Verdict::Excluded]) + '.';
        if (tally[Verdict::Error] > 0)
            line += " Could not be run: " + std::to_string(tally[Verdict::Error]) + '.';
        lines.push_back(std::move(line));
    }
    return lines;
}

std::string titleOf(const Plan &plan)
{
    const xml::Element distributions = distributionsOf(plan.project());
    return (distributions ? distributions.file() : plan.project().mainFile).stem().string();
}

} // namespace twinlane::study
