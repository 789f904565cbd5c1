#pragma once

#include "core/history/History.h"

#include <string>

namespace twinlane {

/// Expects a history that has its outcome.
[[nodiscard]] std::string summaryJson(const History &history);

[[nodiscard]] std::string findingsJson(const std::vector<Problem> &problems);

} // namespace twinlane
