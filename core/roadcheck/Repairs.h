#pragma once

#include "core/roadwork/Draft.h"

#include <functional>
#include <span>

namespace twinlane::roadcheck {

/// Whether the problem, of checkRoads() or of reading a road file, has a mechanical fix.
[[nodiscard]] bool canRepair(const Problem &problem);
/// Expects such a problem of the draft's map. Throws Refusal if the fix cannot be built.
void repair(roadwork::Draft &draft, const Problem &problem);
/// Each in turn. One that is refused leaves no trace but a remark. `progress` gets the share that is done.
void repairAll(roadwork::Draft &draft, std::span<const Problem> problems,
               const std::function<void(double)> &progress);

} // namespace twinlane::roadcheck
