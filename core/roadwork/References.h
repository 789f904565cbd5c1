#pragma once

#include "core/roadwork/Draft.h"

namespace twinlane::roadwork {

/// Removes from controllers, junctions, junction groups and roads their mentions of signals, controllers and
/// junctions that the draft has removed.
void dropDanglingReferences(Draft &draft);

} // namespace twinlane::roadwork
