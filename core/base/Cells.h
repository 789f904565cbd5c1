#pragma once

#include "core/base/Problem.h"

// The rows, cells and numbers of tables as people and spreadsheets save them.

namespace twinlane {

struct TableRow {
    int line = 0;
    std::vector<std::string> cells; ///< Up to the last that is not empty.

    /// Empty rows, comments and the like.
    [[nodiscard]] bool isFiller() const;
};

class RowReader
{
public:
    /// Refers to the text.
    RowReader(std::string_view text, char separator) : m_rest(text), m_separator(separator) {}

    [[nodiscard]] bool isAtEnd() const { return m_rest.empty(); }
    [[nodiscard]] int nextLine() const { return m_nextLine; }
    [[nodiscard]] TableRow next();

private:
    [[nodiscard]] std::string nextCell();

    std::string_view m_rest;
    char m_separator;
    int m_nextLine = 1;
};

/// Whether the cell says that there is no value: "", "-", "n/a", "NaN" and the like.
[[nodiscard]] bool isBlankCell(std::string_view cell);

/// With either decimal mark, and with marks between groups of digits where they leave no doubt.
[[nodiscard]] std::optional<double> numberIn(const std::string &cell);

/// Reads the numbers of one table, which share a decimal mark.
class CellNumbers
{
public:
    void learnFrom(const std::string &cell);
    /// Throws Refusal unless the cell holds a number that can be read in only one way.
    [[nodiscard]] double read(const std::string &cell, const std::string &column,
                              const SourceLocation &where) const;

private:
    char m_decimalMark = 0; ///< As shown by a cell that leaves no doubt, if there is one.
};

/// Throws Refusal if the row is longer than the header.
void requireWithinHeader(const TableRow &row, std::size_t columns, const std::string &file);

/// Whether a spreadsheet would run the text.
[[nodiscard]] bool looksLikeFormula(std::string_view text);

} // namespace twinlane
