#include "core/base/Cells.h"

#include "core/base/Text.h"

#include <regex>

namespace twinlane {

namespace {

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

/// Such as "#DIV/0!" or "#N/A", which stand where a value should and are no comments.
bool isSpreadsheetError(std::string_view cell)
{
    return cell == "#N/A"
           || (cell.find_first_of(" abcdefghijklmnopqrstuvwxyz") == std::string_view::npos
               && (cell.ends_with('!') || cell.ends_with('?')));
}

} // namespace

bool TableRow::isFiller() const
{
    static const std::set<std::string_view> units{"", "-", "[-]", "m", "[m]", "(m)"};
    return std::ranges::all_of(cells, [](const std::string &cell) { return units.contains(cell); })
           || cells.front().starts_with("```")
           || (cells.front().starts_with('#') && !isSpreadsheetError(cells.front()))
           || cells.front() == "\x1A"; // The end-of-file mark of DOS.
}

TableRow RowReader::next()
{
    const std::string_view before = m_rest;
    TableRow row{m_nextLine, {nextCell()}};
    while (m_rest.starts_with(m_separator)) {
        m_rest.remove_prefix(1);
        row.cells.push_back(nextCell());
    }
    m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(m_rest.size(), 1));
    while (!row.cells.empty() && row.cells.back().empty())
        row.cells.pop_back();
    m_nextLine += countLineEnds(before.substr(0, before.size() - m_rest.size()));
    return row;
}

/// Up to its separator or line end.
std::string RowReader::nextCell()
{
    while (m_rest.starts_with(' '))
        m_rest.remove_prefix(1);
    std::string cell;
    const bool quotable = m_rest.starts_with('"');
    for (bool quoted = false; !m_rest.empty(); m_rest.remove_prefix(1)) {
        const char c = m_rest.front();
        if (quoted && m_rest.starts_with("\"\"")) {
            cell += c;
            m_rest.remove_prefix(1);
        } else if (quotable && c == '"') {
            quoted = !quoted;
        } else if (!quoted && (c == m_separator || c == '\n' || c == '\r')) {
            break;
        } else {
            cell += c;
        }
    }
    for (const std::string_view noBreakSpace : {"\u00A0", "\u202F"}) {
        for (std::size_t at = 0; (at = cell.find(noBreakSpace, at)) != std::string::npos;)
            cell.replace(at, noBreakSpace.size(), 1, ' ');
    }
    std::string_view text = trimmed(cell);
    if (text.starts_with('\'') && looksLikeFormula(text.substr(1))) // As csvCell() writes it.
        text.remove_prefix(1);
    return std::string(text);
}

bool isBlankCell(std::string_view cell)
{
    static const std::set<std::string> blanks{"", "-", "–", "—", "n/a", "#n/a", "na", "nan", "null", "none"};
    return blanks.contains(asciiLowercase(cell));
}

std::optional<double> numberIn(const std::string &cell)
{
    const std::optional<double> plain = parseTypedNumber(cell);
    return plain ? plain : parseTypedNumber(ungrouped(cell));
}

void CellNumbers::learnFrom(const std::string &cell)
{
    const std::string number = ungrouped(cell);
    const std::size_t mark = number.find_first_of(".,");
    if (mark != std::string::npos && !mayBeThousands(cell) && parseTypedNumber(number))
        m_decimalMark = number[mark];
}

double CellNumbers::read(const std::string &cell, const std::string &column,
                         const SourceLocation &where) const
{
    if (m_decimalMark != 0 && mayBeThousands(cell) && cell.find(m_decimalMark) == std::string::npos) {
        throw Refusal(Message("csv.ambiguous", "column %1 holds '%2', but other cells have '%3' as their "
                                               "decimal mark; save the table without thousands separators"),
                      where, {column, cell, std::string(1, m_decimalMark)});
    }
    if (const std::optional<double> value = numberIn(cell))
        return *value;
    throw Refusal(Message("csv.number", "column %1 holds '%2', which is not a number"), where,
                  {column, cell});
}

void requireWithinHeader(const TableRow &row, std::size_t columns, const std::string &file)
{
    if (row.cells.size() > columns) {
        throw Refusal(Message("csv.extra-cells", "the row has %1 cells but the header has %2; with decimal "
                                                 "commas, separate the cells by semicolons"),
                      {file, row.line}, {std::to_string(row.cells.size()), std::to_string(columns)});
    }
}

bool looksLikeFormula(std::string_view text)
{
    return !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos
           && !parseFinite(text);
}

} // namespace twinlane
