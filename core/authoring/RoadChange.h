#pragma once

#include "core/authoring/Change.h"
#include "core/roadwork/Draft.h"

namespace twinlane::authoring {

/// A draft of the project's roads, valid while the project is. Throws Refusal if it has no road file.
[[nodiscard]] roadwork::Draft draftOf(const Project &project);

/// Concludes the draft, and gives the one change that makes it true. The scenario's positions, and the
/// project's flows, blockages and signal plans, go along with their roads. What cannot is added to the
/// draft's remarks.
[[nodiscard]] Change changeOf(const Project &project, roadwork::Draft &draft);

} // namespace twinlane::authoring
