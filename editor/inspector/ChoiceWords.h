#pragma once

#include <QString>

#include <string_view>

namespace twinlane {

/// What the window calls one of an attribute's fixed choices, or a truth value. Symbols, units and the names
/// of data types stay as the file spells them.
[[nodiscard]] QString wordForChoice(std::string_view attribute, std::string_view spelling);

} // namespace twinlane
