#pragma once

#include "core/authoring/Names.h"

#include <QString>

namespace twinlane {

/// What the inspector calls an attribute or element. One without a label of ours shows the standard's own
/// name, set as words: "maxLateralAcc" becomes "Max lateral acc".
[[nodiscard]] QString labelOf(std::string_view name);

/// What a list of such elements is called.
[[nodiscard]] QString listLabelOf(std::string_view name);

/// What sort of thing the element is, such as "Event".
[[nodiscard]] QString kindOf(const xml::Element &element);

/// What tells the element from others: its name, or else what it does or its place in a list.
[[nodiscard]] QString titleOf(const authoring::Names &names, const xml::Element &element);

} // namespace twinlane
