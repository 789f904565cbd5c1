#pragma once

#include "core/twin/Analysis.h"

#include <QIcon>

#include <unordered_set>

namespace twinlane {

/// The paths of the selected points, marks and distances.
using SurveySelection = std::unordered_set<std::string>;

namespace survey {
inline constexpr QRgb markColor = 0x4c9aff;
inline constexpr QRgb residualColor = 0xf2c94c;
} // namespace survey

[[nodiscard]] QRgb colorOf(twin::Grade grade);
/// A disc passes, a diamond fails, a cross is a blunder, and a ring was not checked.
[[nodiscard]] QIcon icon(twin::Grade grade, bool isBlunder = false);
/// With its sign and unit: "+78 cm", "−5.241 m".
[[nodiscard]] QString errorText(double metres, bool hasSign = true);

} // namespace twinlane
