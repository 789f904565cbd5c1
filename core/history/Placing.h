#pragma once

#include "core/history/History.h"

// From a chunk's trails to the samples of a frame.

namespace twinlane {

/// Expects a history with traffic.
[[nodiscard]] AgentSample sampleOf(const History &history, const Trail &trail, Time time);

/// Appends the scheduled agents who are present then, in the order of their ids. Expects a time within the
/// history.
void placeScheduled(const History &history, Time time, Precision precision, std::vector<AgentSample> &agents);

} // namespace twinlane
