#pragma once

#include <string_view>

namespace twinlane::openpass {

inline constexpr std::string_view blueprintFileName = "systemConfigBlueprint.xml";

/// It serves where a profiles catalog has no such file beside it.
[[nodiscard]] std::string_view builtInBlueprintText();
/// What a new profiles catalog starts with.
[[nodiscard]] std::string_view builtInProfilesText();

} // namespace twinlane::openpass
