#pragma once

#include "core/study/Trial.h"

namespace twinlane::study {

/// Of a finished run. docs/studies.md defines the measures.
[[nodiscard]] Result measure(const Plan &plan, const History &history);

} // namespace twinlane::study
