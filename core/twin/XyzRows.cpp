#include "core/twin/XyzRows.h"

#include "core/base/Text.h"
#include "core/base/Titles.h"
#include "core/twin/Sheet.h"

#include <algorithm>
#include <cmath>

namespace twinlane::twin {

namespace {

/// Where each of three titles is, if all are there.
template <class Key, class Projection>
std::optional<std::array<std::size_t, 3>> columnsOf(const std::vector<std::string> &titles,
                                                    const std::array<Key, 3> &keys, const Projection &keyOf)
{
    std::array<std::size_t, 3> columns{};
    std::ranges::transform(keys, columns.begin(), [&](const Key &key) {
        return static_cast<std::size_t>(std::ranges::find(titles, key, keyOf) - titles.begin());
    });
    return std::ranges::max(columns) < titles.size() ? std::optional(columns) : std::nullopt;
}

} // namespace

std::optional<XyzRows::Point> XyzRows::read(std::string_view line)
{
    // Commas come last, since they may be decimal marks.
    const std::string_view usual = line.find(", ") == std::string_view::npos ? ";\t ," : ";\t,";
    for (const char separator : m_separator == 0 ? usual : std::string_view(&m_separator, 1)) {
        splitCells(line, separator, m_cells);
        const bool wasProse = m_separator == 0 && m_cells.size() < m_wordsOfComment;
        if (const std::optional<Vec3> place = numbersAt(wasProse ? firstThree : m_place)) {
            if (wasProse) {
                m_hasHeader = false;
                m_place = firstThree;
                m_units = {};
                m_northScale = 1.0;
            }
            m_separator = separator;
            return Point{{place->x, place->y * m_northScale, place->z}, color()};
        }
    }
    return std::nullopt;
}

bool XyzRows::takeHeader(std::string_view line)
{
    const bool isComment = line.starts_with('#') || line.starts_with('/');
    if (const std::size_t label = line.find(": "); label != std::string_view::npos && isComment)
        line.remove_prefix(label + 1); // As in "# Columns: x y z".
    line.remove_prefix(std::min(line.find_first_not_of("#/ "), line.size()));
    if (m_hasHeader && takeUnits(RowReader(line, m_titleSeparator).next(), m_titleSeparator, m_titles)) {
        readUnits();
        return true;
    }
    const auto nameOf = [](const std::string &title) { return parseTitle(title).name; };
    for (const char separator : {';', '\t', ',', ' '}) {
        const std::vector<std::string> titles = asHeader(RowReader(line, separator).next(), separator).cells;
        // Beside these, "n" is the point's number and "h" something else.
        std::optional<Columns> place = columnsOf<std::string>(titles, {"x", "y", "z"}, nameOf);
        if (!place)
            place = columnsOf(titles, std::array{Role::East, Role::North, Role::Height}, roleNamed);
        if (!place)
            continue;
        m_wordsOfComment = isComment ? titles.size() : 0;
        m_hasHeader = true;
        m_place = *place;
        m_color = columnsOf<std::string>(titles, {"r", "g", "b"}, nameOf);
        if (!m_color)
            m_color = columnsOf<std::string>(titles, {"red", "green", "blue"}, nameOf);
        m_titles = titles;
        m_titleSeparator = separator;
        readUnits();
        return true;
    }
    return false;
}

void XyzRows::readUnits()
{
    const auto unitOf = [this](std::size_t column) {
        const ColumnTitle title = parseTitle(m_titles[column]);
        return title.hasUnit ? std::optional(title.metres) : std::nullopt;
    };
    const std::optional<double> east = unitOf(m_place[0]);
    const std::optional<double> north = unitOf(m_place[1]);
    m_units = {east ? east : north, unitOf(m_place[2])};
    m_northScale = east && north ? *north / *east : 1.0;
}

std::optional<Vec3> XyzRows::numbersAt(const Columns &columns) const
{
    if (std::ranges::max(columns) >= m_cells.size())
        return std::nullopt;
    const std::optional<double> x = readingIn(m_cells[columns[0]]);
    const std::optional<double> y = readingIn(m_cells[columns[1]]);
    const std::optional<double> z = readingIn(m_cells[columns[2]]);
    return x && y && z ? std::optional(Vec3{*x, *y, *z}) : std::nullopt;
}

Vec3 XyzRows::color() const
{
    if (m_hasHeader)
        return m_color ? numbersAt(*m_color).value_or(Vec3{}) : Vec3{};
    // A colour stands last, or before three normals. An intensity may come before it.
    const Vec3 guess = numbersAt(m_cells.size() == 7 ? Columns{4, 5, 6} : Columns{3, 4, 5}).value_or(Vec3{});
    const auto byte = [](double part) {
        return std::min(part, 255.0);
    }; // One stray value must not dim the rest.
    return guess.length() > 1.01 ? Vec3{byte(guess.x), byte(guess.y), byte(guess.z)} : Vec3{};
}

void splitCells(std::string_view line, char separator, std::vector<std::string_view> &cells)
{
    const auto separates = [separator](char c) { return c == separator || (separator == ' ' && c == '\t'); };
    cells.clear();
    while (!line.empty()) {
        const std::size_t closing = line.starts_with('"') ? std::min(line.find('"', 1), line.size()) : 0;
        const std::string_view cell(line.begin(),
                                    std::find_if(line.begin() + closing, line.end(), separates));
        if (!cell.empty() || separator != ' ')
            cells.push_back(closing > 0 ? cell.substr(1, closing - 1) : cell);
        line.remove_prefix(std::min(cell.size() + 1, line.size()));
    }
}

std::optional<double> readingIn(std::string_view cell)
{
    if (const std::optional<double> plain = parseFinite(cell))
        return plain;
    if (asciiLowercase(trimmed(cell)).ends_with("nan"))
        return std::nan("");
    if (const std::optional<double> typed = parseTypedNumber(cell))
        return typed;
    const TableRow row = RowReader(cell, '\t').next(); // This makes no-break spaces plain.
    return row.cells.size() == 1 ? numberIn(row.cells.front()) : std::nullopt;
}

} // namespace twinlane::twin
