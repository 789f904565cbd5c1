#pragma once

#include "core/base/Cells.h"
#include "core/base/Files.h"

#include <string>
#include <string_view>
#include <vector>

namespace twinlane {

/// Named columns of a table as people and spreadsheets save it: in any encoding, separated by commas,
/// semicolons, tabs, bars or spaces, with title rows, empty rows, comments, quotes and decimal commas.
class CsvTable
{
public:
    struct Column {
        std::string name; ///< Lowercase. Headers match whatever their case, and may add a unit: "S (cm)".
        bool required = true;
    };

    /// The header is the first row that names every required column. Throws Refusal.
    CsvTable(std::string bytes, const Path &path, std::vector<Column> columns);

    [[nodiscard]] std::size_t rowCount() const { return m_rows.size(); }
    [[nodiscard]] SourceLocation location(std::size_t row) const { return {m_file, m_rows[row].line}; }
    /// `column` counts in the list given to the constructor. An absent cell is empty.
    [[nodiscard]] const std::string &text(std::size_t row, std::size_t column) const;
    /// In metres, if the title names a unit. Throws Refusal unless the cell holds a number.
    [[nodiscard]] double number(std::size_t row, std::size_t column) const;

private:
    bool readWith(char separator, std::string_view text);

    std::string m_file;
    std::vector<Column> m_columns;
    std::vector<double> m_units; ///< By column, in metres.
    std::vector<TableRow> m_rows;
    CellNumbers m_numbers;
};

/// Users' text as one CSV cell: quoted where needed, and with an apostrophe before what a spreadsheet would
/// run as a formula.
[[nodiscard]] std::string csvCell(std::string_view text);

} // namespace twinlane
