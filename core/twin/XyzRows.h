#pragma once

#include "core/base/Geometry.h"
#include "core/geo/Units.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace twinlane::twin {

/// Reads the lines of a point cloud's text. The first that holds a point decides the separator, and a header
/// before it the columns. It is apart from Sheet because it must be quick for millions of rows.
class XyzRows
{
public:
    struct Point {
        Vec3 place; ///< Not a number for a scanner's missed shot.
        Vec3 color; ///< Black if there is none.
    };

    /// Nothing unless the line holds a point.
    [[nodiscard]] std::optional<Point> read(std::string_view line);
    /// If the line is a header, or the units below one, the rows that follow are read by it.
    [[nodiscard]] bool takeHeader(std::string_view line);
    /// Those that the header names.
    [[nodiscard]] const geo::Units &units() const { return m_units; }

private:
    using Columns = std::array<std::size_t, 3>;
    static constexpr Columns firstThree{0, 1, 2};

    [[nodiscard]] std::optional<Vec3> numbersAt(const Columns &columns) const;
    [[nodiscard]] Vec3 color() const;
    void readUnits();

    char m_separator = 0;
    bool m_hasHeader = false;
    /// If the header is a comment. With more words than the first row has cells, it is none after all.
    std::size_t m_wordsOfComment = 0;
    std::vector<std::string> m_titles;
    char m_titleSeparator = ' ';
    geo::Units m_units;
    double m_northScale = 1.0; ///< Brings y into the unit of x.
    Columns m_place = firstThree;
    std::optional<Columns> m_color;        ///< As the header names them.
    std::vector<std::string_view> m_cells; ///< Of the line being read.
};

/// Without their quotes. A space as the separator stands for any run of spaces and tabs.
void splitCells(std::string_view line, char separator, std::vector<std::string_view> &cells);
/// As numberIn(), and also takes "nan".
[[nodiscard]] std::optional<double> readingIn(std::string_view cell);

} // namespace twinlane::twin
