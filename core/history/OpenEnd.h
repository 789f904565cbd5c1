#pragma once

#include "core/base/Time.h"

namespace twinlane {

/// The `until` of a run that another program, or the user, is to end.
inline constexpr Time openEnd = std::chrono::hours(24);

} // namespace twinlane
