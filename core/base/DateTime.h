#pragma once

#include "core/base/Time.h"

#include <optional>
#include <string_view>

namespace twinlane {

/// Reads "2025-06-21T12:00:00", with optional decimals and zone, as the time since 1970. Without a zone it
/// counts as UTC.
[[nodiscard]] std::optional<Time> parseDateTime(std::string_view text);

} // namespace twinlane
