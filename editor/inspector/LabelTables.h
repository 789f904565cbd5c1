#pragma once

#include <map>
#include <string_view>

namespace twinlane {

/// From the names in files to English labels, which are translated in the context "Labels".
using LabelTable = std::map<std::string_view, const char *>;

[[nodiscard]] const LabelTable &attributeLabels();
[[nodiscard]] const LabelTable &elementLabels();
/// Of openPASS's files.
[[nodiscard]] const LabelTable &profileLabels();

} // namespace twinlane
