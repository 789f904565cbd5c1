#pragma once

#include "core/analysis/RunReview.h"
#include "core/project/Project.h"
#include "core/sim/Runner.h"

namespace twinlane::test {

/// The same project with this text at the end of its project file.
Project with(const Project &project, const std::string &elements);
/// The same inside <Interventions>.
Project intervening(const Project &project, const std::string &interventions);

/// To the end, as the window does it.
Run runOf(const RunInputs &inputs, const Run *parent = nullptr, const Store &store = Store());
Run runOf(const Project &project, double until, const Store &store = Store());

/// All that a recording would hold of the chunk.
std::string bytesOf(const History &history, const Chunk &chunk);
/// The first second, on a grid of 0.13 s from `from` to `to`, at which the frames differ in any bit. Negative
/// if none.
double firstDifference(const History &a, const History &b, double from, double to);

RunReview reviewOf(const History &history);

} // namespace twinlane::test
