#pragma once

#include <optional>
#include <string>

namespace twinlane::geo {

/// In metres. Each is nothing if it is not stated, or is no length.
struct Units {
    std::optional<double> plane;
    std::optional<double> height;
};

/// Those of a system's definition, which may also be of heights alone, or of a site's own grid.
[[nodiscard]] Units unitsOf(const std::string &definition);
/// The unit of length with this code in EPSG's register, in metres.
[[nodiscard]] std::optional<double> lengthUnit(int code);

} // namespace twinlane::geo
