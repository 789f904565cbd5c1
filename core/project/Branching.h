#pragma once

#include "core/project/Project.h"

namespace twinlane {

/// The inputs of a project as a branch of a run of `parent`, whose checkpoints it can then resume. Nothing
/// unless the two differ only in interventions, blockages, the run's end, and what no run depends on.
[[nodiscard]] std::optional<RunInputs> branchInputs(const Project &parent, const RunInputs &parentInputs,
                                                    Project branch, Time patience);

} // namespace twinlane
