#include "core/base/Csv.h"

#include "core/base/Encoding.h"
#include "core/base/Text.h"

#include <regex>
#include <set>
#include <utility>

namespace twinlane {

namespace {

constexpr int maxLinesBeforeHeader = 100;

bool looksLikeFormula(std::string_view text)
{
    return !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos
           && !parseFinite(text);
}

/// Removes one cell from the front of `rest`, up to its separator or line end.
std::string takeCell(std::string_view &rest, char separator)
{
    while (rest.starts_with(' '))
        rest.remove_prefix(1);
    std::string cell;
    const bool quotable = rest.starts_with('"');
    for (bool quoted = false; !rest.empty(); rest.remove_prefix(1)) {
        const char c = rest.front();
        if (quoted && rest.starts_with("\"\"")) {
            cell += c;
            rest.remove_prefix(1);
        } else if (quotable && c == '"') {
            quoted = !quoted;
        } else if (!quoted && (c == separator || c == '\n' || c == '\r')) {
            break;
        } else {
            cell += c;
        }
    }
    constexpr std::string_view noBreakSpace = "\u00A0";
    for (std::size_t at = 0; (at = cell.find(noBreakSpace, at)) != std::string::npos;)
        cell.replace(at, noBreakSpace.size(), 1, ' ');
    std::string_view text = trimmed(cell);
    if (text.starts_with('\'') && looksLikeFormula(text.substr(1))) // As csvCell() writes it.
        text.remove_prefix(1);
    return std::string(text);
}

/// Removes one row from the front of `rest`, and returns its cells up to the last that is not empty.
std::vector<std::string> takeRow(std::string_view &rest, char separator)
{
    std::vector<std::string> cells{takeCell(rest, separator)};
    while (rest.starts_with(separator)) {
        rest.remove_prefix(1);
        cells.push_back(takeCell(rest, separator));
    }
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest.size(), 1));
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return cells;
}

/// "# S (m)" names the column "s".
std::string columnName(std::string_view header)
{
    if (header.starts_with('#'))
        header.remove_prefix(1);
    const std::size_t unit = header.find_first_of("([");
    if (unit != std::string_view::npos && trimmed(header.substr(unit + 1, header.size() - unit - 2)) == "m")
        header = header.substr(0, unit);
    return asciiLowercase(trimmed(header));
}

/// Whether the text is like "1,200" or "12.500", which could be a fraction or a number of thousands.
bool mayBeThousands(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of("+-"), text.size()));
    const std::size_t mark = text.find_first_of(".,");
    return mark >= 1 && mark <= 3 && mark + 4 == text.size() && !text.starts_with('0');
}

/// Without the marks between groups of digits, where they cannot be the decimal mark: "1 200,25", "1,200.25".
std::string ungrouped(const std::string &text)
{
    static const std::regex grouped(R"([+-]?\d{1,3}([ '.,])\d{3}(?:\1\d{3})*((?!\1)[.,]\d*)?)");
    std::smatch match;
    if (text.size() > 40 || parseTypedNumber(text) || !std::regex_match(text, match, grouped))
        return text;
    std::string digits = text;
    std::erase(digits, match.str(1).front());
    return digits;
}

bool holdsOnlyUnits(const std::vector<std::string> &cells)
{
    static const std::set<std::string_view> units{"", "-", "[-]", "m", "[m]", "(m)"};
    return std::ranges::all_of(cells, [](const std::string &cell) { return units.contains(cell); });
}

} // namespace

CsvTable::CsvTable(std::string bytes, const Path &path, std::vector<Column> columns)
    : m_file(path.string()), m_columns(std::move(columns))
{
    refuseNonText(bytes, path);
    const std::string text = decodeText(std::move(bytes), path).text;
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        if (readWith(separator, text))
            return;
    }
    std::string names;
    for (const Column &column : m_columns) {
        if (column.required)
            names += (names.empty() ? "" : ", ") + column.name;
    }
    throw Refusal(Message("csv.header", "no header row names the columns %1"), {m_file, 1}, {names});
}

bool CsvTable::readWith(char separator, std::string_view text)
{
    int nextLine = 1;
    const auto nextRow = [&] {
        const std::string_view before = text;
        Row row{nextLine, takeRow(text, separator)};
        nextLine += countLineEnds(before.substr(0, before.size() - text.size()));
        return row;
    };

    std::vector<std::string> header;
    const auto positionOf = [&](const Column &column) {
        return static_cast<std::size_t>(std::ranges::find(header, column.name, columnName) - header.begin());
    };
    const auto isSatisfied = [&](const Column &c) { return !c.required || positionOf(c) < header.size(); };
    while (!std::ranges::all_of(m_columns, isSatisfied)) {
        if (text.empty() || nextLine > maxLinesBeforeHeader)
            return false;
        header = nextRow().cells;
    }
    std::vector<std::size_t> positions(m_columns.size());
    std::ranges::transform(m_columns, positions.begin(), positionOf);

    while (!text.empty()) {
        Row row = nextRow();
        if (holdsOnlyUnits(row.cells) || row.cells == header || row.cells.front().starts_with("```")
            || row.cells.front().starts_with('#')
            || row.cells.front() == "\x1A") // The end-of-file mark of DOS.
            continue;
        if (row.cells.size() > header.size()) {
            throw Refusal(
                Message("csv.extra-cells", "the row has %1 cells but the header has %2; with decimal "
                                           "commas, separate the cells by semicolons"),
                {m_file, row.line}, {std::to_string(row.cells.size()), std::to_string(header.size())});
        }
        std::vector<std::string> all = std::exchange(row.cells, {});
        for (const std::size_t position : positions)
            row.cells.push_back(position < all.size() ? std::move(all[position]) : std::string());
        for (const std::string &cell : row.cells) {
            const std::string number = ungrouped(cell);
            const std::size_t mark = number.find_first_of(".,");
            if (mark != std::string::npos && !mayBeThousands(cell) && parseTypedNumber(number))
                m_decimalMark = number[mark];
        }
        m_rows.push_back(std::move(row));
    }
    return true;
}

const std::string &CsvTable::text(std::size_t row, std::size_t column) const
{
    return m_rows[row].cells[column];
}

double CsvTable::number(std::size_t row, std::size_t column) const
{
    const std::string &cell = text(row, column);
    if (m_decimalMark != 0 && mayBeThousands(cell) && cell.find(m_decimalMark) == std::string::npos) {
        throw Refusal(Message("csv.ambiguous", "column %1 holds '%2', but other cells have '%3' as their "
                                               "decimal mark; save the table without thousands separators"),
                      location(row), {m_columns[column].name, cell, std::string(1, m_decimalMark)});
    }
    if (const std::optional<double> value = parseTypedNumber(ungrouped(cell)))
        return *value;
    throw Refusal(Message("csv.number", "column %1 holds '%2', which is not a number"), location(row),
                  {m_columns[column].name, text(row, column)});
}

std::string csvCell(std::string_view text)
{
    std::string cell = looksLikeFormula(text) ? "'" : "";
    if (text.find_first_of(",;\"\r\n") == std::string_view::npos)
        return cell.append(text);
    for (const char c : text)
        cell.append(c == '"' ? 2 : 1, c);
    return '"' + cell + '"';
}

} // namespace twinlane
