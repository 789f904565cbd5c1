#pragma once

#include <QString>

#include <string_view>

namespace twinlane {

/// What the inspector calls an attribute or element. One without a label of ours shows the standard's own
/// name, set as words: "maxLateralAcc" becomes "Max lateral acc".
[[nodiscard]] QString labelOf(std::string_view name);

} // namespace twinlane
