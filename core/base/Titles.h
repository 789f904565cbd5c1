#pragma once

#include "core/base/Cells.h"

// The headers of tables as people write them.

namespace twinlane {

inline constexpr int maxLinesBeforeHeader = 100;

struct ColumnTitle {
    std::string name;       ///< Lowercase, without spaces, punctuation or a unit.
    double metres = 1.0;    ///< In the unit of length that it names, if any.
    bool hasRemark = false; ///< Whether its brackets hold something other than such a unit.
    bool hasUnit = false;   ///< Whether it names one, be that the metre.
};

/// Takes "Height (cm)", "height_cm" and "Height in cm" alike.
[[nodiscard]] ColumnTitle parseTitle(std::string_view written);

/// The row as a header. With spaces between the cells, "E (m)" has come apart, and a leading "#" is no
/// column.
[[nodiscard]] TableRow asHeader(TableRow row, char separator);

/// If the row only states units, this adds them to the titles above them.
[[nodiscard]] bool takeUnits(const TableRow &row, char separator, std::vector<std::string> &titles);

} // namespace twinlane
