#pragma once

#include "core/base/Profiler.h"

#include <string>

namespace twinlane {

/// The phases and components with their seconds and shares, and the pace, as lines of English.
[[nodiscard]] std::string profileTable(const Profiler &profiler);

} // namespace twinlane
