#pragma once

#include "core/base/Cells.h"
#include "core/base/Files.h"

namespace twinlane::twin {

enum class Role : std::uint8_t { Unused, Id, East, North, Height, From, To, Distance };

/// A table of survey data as it was found, with a guess at what its columns mean.
struct Sheet {
    std::string file;
    std::vector<std::string> titles; ///< By column. Each is empty without a header.
    std::vector<Role> roles;         ///< By column.
    std::vector<TableRow> rows;
    /// Whether the header says which axis points east. X and Y do not: in many countries X is the northing.
    bool namesAxes = false;
    std::string system; ///< If the file states one.
    Problems problems;  ///< Of rows that were passed over.

    /// Nothing if no column has the role.
    [[nodiscard]] std::optional<std::size_t> column(Role role) const;
    void swapAxes();
};

/// Reads GeoJSON, or text in any encoding with any usual separator, with or without a header and title rows.
/// Throws Refusal.
[[nodiscard]] Sheet readSheet(std::string bytes, const Path &path);
[[nodiscard]] Sheet readGeoJson(const std::string &text, const Path &path);

/// Sets the roles from the titles, and from the cells where those do not say enough.
void guessRoles(Sheet &sheet);
/// Unused for a title that is not known.
[[nodiscard]] Role roleNamed(std::string_view title);
/// A cell without a unit after its number, and with degrees, minutes and seconds made decimal.
[[nodiscard]] std::string plainNumber(const std::string &cell);

/// Throws Refusal for more than maxItems.
void requireFewEnough(const Sheet &sheet);

} // namespace twinlane::twin
