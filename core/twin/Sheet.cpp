#include "core/twin/Sheet.h"

#include "core/base/Encoding.h"
#include "core/base/Text.h"
#include "core/base/Titles.h"
#include "core/twin/Survey.h"

#include <map>

namespace twinlane::twin {

namespace {

constexpr std::size_t sampledRows = 200;
constexpr std::size_t maxColumns = 500;
constexpr std::size_t maxBytes = std::size_t{64} << 20;

std::ptrdiff_t numbersIn(const TableRow &row)
{
    return std::ranges::count_if(
        row.cells, [](const std::string &cell) { return numberIn(plainNumber(cell)).has_value(); });
}

bool looksLikeData(const TableRow &row)
{
    return !row.isFiller() && numbersIn(row) >= (row.cells.size() == 2 ? 2 : 1) && row.cells.size() >= 2;
}

/// How the start of a text reads with one separator.
struct Reading {
    Reading(std::string_view text, char with) : separator(with)
    {
        std::vector<TableRow> rows;
        for (RowReader reader(text, separator); !reader.isAtEnd() && rows.size() < sampledRows;)
            rows.push_back(reader.next());
        std::map<std::size_t, int> widths;
        for (const TableRow &row : rows) {
            TableRow titles = asHeader(row, separator);
            const std::ptrdiff_t known = std::ranges::count_if(
                titles.cells, [](const std::string &cell) { return roleNamed(cell) != Role::Unused; });
            if (known > knownTitles && known >= 2 && numbersIn(row) == 0) {
                knownTitles = known;
                header = std::move(titles);
            } else if (looksLikeData(row)) {
                numbers += numbersIn(row);
                ++widths[row.cells.size()];
            }
        }
        if (knownTitles == 0 && !widths.empty())
            findStart(
                rows,
                std::ranges::max_element(widths, {}, &std::pair<const std::size_t, int>::second)->first);
        else
            firstLine = header.line + 1;
    }

    /// Without a known header, the data begins at the first row of the usual width.
    void findStart(const std::vector<TableRow> &rows, std::size_t width)
    {
        const auto first = std::ranges::find_if(
            rows, [&](const TableRow &row) { return row.cells.size() == width && looksLikeData(row); });
        firstLine = first->line;
        if (first != rows.begin() && (first - 1)->cells.size() == width)
            header = *(first - 1);
    }

    char separator;
    std::ptrdiff_t knownTitles = 0;
    std::ptrdiff_t numbers = 0;
    TableRow header;
    int firstLine = 1;
};

/// A remark, a total, or a row that is commented out. "#12" is a point's number.
bool isAside(const TableRow &row, bool mayBeProse)
{
    static const std::set<std::string> totals{"total", "totals", "sum", "average", "mean"};
    const std::string &first = row.cells.front();
    return row.cells.size() == 1 || (mayBeProse && numbersIn(row) == 0)
           || totals.contains(asciiLowercase(first))
           || (first.starts_with('#') && !numberIn(first.substr(1)));
}

Sheet readTable(std::string_view text, const Path &path)
{
    Reading best(text, '\t');
    for (const char separator : {';', ',', '|', ' '}) {
        // A header must come with numbers, or a title's words could pass for one.
        const auto merit = [](const Reading &reading) {
            return std::pair(reading.numbers > 0 ? reading.knownTitles : 0, reading.numbers);
        };
        if (Reading reading(text, separator);
            merit(reading) > merit(best) || (best.numbers == 0 && reading.knownTitles > best.knownTitles))
            best = std::move(reading);
    }
    Sheet sheet{path.string(), best.header.cells};
    for (RowReader reader(text, best.separator); !reader.isAtEnd();) {
        TableRow row = reader.next();
        if (row.line < best.firstLine || row.cells == best.header.cells
            || (row.isFiller() && numbersIn(row) == 0)
            || (sheet.rows.empty() && takeUnits(row, best.separator, sheet.titles)))
            continue;
        if (isAside(row, best.separator == ' ' && row.cells.size() != sheet.titles.size())) {
            sheet.problems.warning(
                Message("survey.not-data", "the row '%1' holds no data, and was passed over"),
                {sheet.file, row.line}, {row.cells.front()});
            continue;
        }
        if (best.separator == ',' && best.knownTitles > 0)
            requireWithinHeader(row, best.header.cells.size(), sheet.file);
        if (row.cells.size() > maxColumns)
            throw Refusal(Message("survey.wide", "the row has more than %1 cells"), {sheet.file, row.line},
                          {std::to_string(maxColumns)});
        sheet.titles.resize(std::max(sheet.titles.size(), row.cells.size()));
        sheet.rows.push_back(std::move(row));
        requireFewEnough(sheet);
    }
    if (sheet.rows.empty() || (best.numbers == 0 && best.knownTitles == 0))
        throw Refusal(Message("survey.no-rows", "there are no rows with coordinates or distances"),
                      {sheet.file, std::max(best.header.line, 1)});
    return sheet;
}

} // namespace

std::optional<std::size_t> Sheet::column(Role role) const
{
    const auto found = std::ranges::find(roles, role);
    return found == roles.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - roles.begin()));
}

void Sheet::swapAxes()
{
    for (Role &role : roles)
        role = role == Role::East ? Role::North : role == Role::North ? Role::East : role;
}

Sheet readSheet(std::string bytes, const Path &path)
{
    refuseNonText(bytes, path);
    if (bytes.size() > maxBytes)
        throw Refusal(Message("survey.large", "a table may have up to %1 MB"), {path.string()},
                      {std::to_string(maxBytes >> 20)});
    const std::string text = decodeText(std::move(bytes), path).text;
    Sheet sheet = trimmed(text).starts_with('{') ? readGeoJson(text, path) : readTable(text, path);
    guessRoles(sheet);
    return sheet;
}

void requireFewEnough(const Sheet &sheet)
{
    if (sheet.rows.size() > maxItems)
        throw Refusal(
            Message("survey.long", "a table may have up to %1 rows; bring more in as a point cloud"),
            {sheet.file, sheet.rows.back().line}, {std::to_string(maxItems)});
}

} // namespace twinlane::twin
