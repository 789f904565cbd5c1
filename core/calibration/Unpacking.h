#pragma once

#include <string>

namespace twinlane::calibration {

// Each gives at most `limit` bytes. A stream that is cut short gives its whole blocks, and a damaged one
// nothing.

[[nodiscard]] std::string unpackBz2(std::string packed, std::size_t limit);
[[nodiscard]] std::string unpackLz4(std::string_view packed, std::size_t limit);

} // namespace twinlane::calibration
