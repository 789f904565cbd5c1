#include "core/base/Csv.h"

#include "core/base/Encoding.h"
#include "core/base/Titles.h"

#include <utility>

namespace twinlane {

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
    TableRow written;
    TableRow header;
    const auto positionOf = [&](const Column &column) {
        const auto nameOf = [](const std::string &title) { return parseTitle(title).name; };
        return static_cast<std::size_t>(std::ranges::find(header.cells, column.name, nameOf)
                                        - header.cells.begin());
    };
    // With the wrong separator, the whole of "s (m) t (m)" would pass for one title.
    const auto isWhole = [](const std::string &title) {
        return title.find_first_of(")]") >= title.size() - 1;
    };
    const auto isSatisfied = [&](const Column &c) {
        return !c.required || (positionOf(c) < header.cells.size() && isWhole(header.cells[positionOf(c)]));
    };
    while (!std::ranges::all_of(m_columns, isSatisfied)) {
        if (rows.isAtEnd() || rows.nextLine() > maxLinesBeforeHeader)
            return false;
        written = rows.next();
        header = asHeader(written, separator);
    }
    std::vector<std::size_t> positions(m_columns.size());
    std::ranges::transform(m_columns, positions.begin(), positionOf);

    while (!rows.isAtEnd()) {
        TableRow row = rows.next();
        if (row.isFiller() || row.cells == written.cells
            || (m_rows.empty() && takeUnits(row, separator, header.cells)))
            continue;
        requireWithinHeader(row, header.cells.size(), m_file);
        std::vector<std::string> all = std::exchange(row.cells, {});
        for (const std::size_t position : positions)
            row.cells.push_back(position < all.size() ? std::move(all[position]) : std::string());
        for (const std::string &cell : row.cells)
            m_numbers.learnFrom(cell);
        m_rows.push_back(std::move(row));
    }
    for (const std::size_t position : positions) {
        const ColumnTitle title =
            position < header.cells.size() ? parseTitle(header.cells[position]) : ColumnTitle();
        if (title.hasRemark)
            throw Refusal(Message("csv.unit", "the unit of column '%1' is not known; use metres"),
                          {m_file, header.line}, {header.cells[position]});
        m_units.push_back(title.metres);
    }
    return true;
}

const std::string &CsvTable::text(std::size_t row, std::size_t column) const
{
    return m_rows[row].cells[column];
}

double CsvTable::number(std::size_t row, std::size_t column) const
{
    return m_numbers.read(text(row, column), m_columns[column].name, location(row)) * m_units[column];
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
