#pragma once

#include "editor/inspector/Form.h"

namespace twinlane {

/// The weather and the time of day at the scenario's start, whether or not the file states them yet.
[[nodiscard]] Form weatherFormFor(const Project &project);

} // namespace twinlane
