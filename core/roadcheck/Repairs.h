#pragma once

#include "core/roadwork/Draft.h"

namespace twinlane::roadcheck {

/// Whether the problem, of checkRoads() or of reading a road file, has a mechanical fix.
[[nodiscard]] bool canRepair(const Problem &problem);
/// Expects such a problem of the draft's map. Throws Refusal if the fix cannot be built.
void repair(roadwork::Draft &draft, const Problem &problem);

} // namespace twinlane::roadcheck
