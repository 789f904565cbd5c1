#pragma once

#include "core/twin/Sheet.h"
#include "core/twin/Vicinity.h"

// From a Sheet to the items of a survey. These throw Refusal for a missing column or an unusable cell.

namespace twinlane::twin {

/// Where the sheet does not say which axis points east, takes the order that lands on the map, and says so
/// among its problems.
void settleAxes(Sheet &sheet, const std::string &system, const Vicinity &vicinity);
/// Of its first row that has any.
[[nodiscard]] std::optional<Vec2> firstCoordinates(const Sheet &sheet);

/// Without a column of ids, rows are named by `prefix` and their number.
[[nodiscard]] PointSet pointsOf(const Sheet &sheet, const Datum &datum, const std::string &prefix = "P");
/// An empty system is the map's frame. From any other they are converted.
[[nodiscard]] std::vector<Mark> marksOf(const Sheet &sheet, const Datum &datum, const Frames &frames,
                                        const Vicinity &vicinity, Problems &problems);
[[nodiscard]] std::vector<Tape> tapesOf(const Sheet &sheet);

} // namespace twinlane::twin
