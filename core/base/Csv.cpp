#include "core/base/Csv.h"

#include "core/base/Encoding.h"
#include "core/base/Text.h"

#include <utility>

namespace twinlane {

namespace {

constexpr int maxLinesBeforeHeader = 100;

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
    RowReader rows(text, separator);
    std::vector<std::string> header;
    const auto positionOf = [&](const Column &column) {
        return static_cast<std::size_t>(std::ranges::find(header, column.name, columnName) - header.begin());
    };
    const auto isSatisfied = [&](const Column &c) { return !c.required || positionOf(c) < header.size(); };
    while (!std::ranges::all_of(m_columns, isSatisfied)) {
        if (rows.isAtEnd() || rows.nextLine() > maxLinesBeforeHeader)
            return false;
        header = rows.next().cells;
    }
    std::vector<std::size_t> positions(m_columns.size());
    std::ranges::transform(m_columns, positions.begin(), positionOf);

    while (!rows.isAtEnd()) {
        TableRow row = rows.next();
        if (row.isFiller() || row.cells == header)
            continue;
        requireWithinHeader(row, header.size(), m_file);
        std::vector<std::string> all = std::exchange(row.cells, {});
        for (const std::size_t position : positions)
            row.cells.push_back(position < all.size() ? std::move(all[position]) : std::string());
        for (const std::string &cell : row.cells)
            m_numbers.learnFrom(cell);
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
    return m_numbers.read(text(row, column), m_columns[column].name, location(row));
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
