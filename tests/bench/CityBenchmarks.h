#pragma once

#include "editor/roads/RoadOperations.h"

#include <benchmark/benchmark.h>

// What each act in a large project costs the GUI thread. They expect a TimedApplication.

namespace twinlane::test {

/// A side street from the middle of the longest road, or a wider lane there.
[[nodiscard]] RoadEdit roadEditOf(const RoadNetwork &network, bool draws);

/// The peak of memory is the process's, so this wants one of its own.
void cityHour(benchmark::State &state, const Path &road);
void cityMinute(benchmark::State &state, const Path &road);
/// Acts that concern all of a map at once.
void cityAtOnce(benchmark::State &state, const Path &road);
/// A study that tries it in place of a short road.
void cityInStudy(benchmark::State &state, const Path &road);
/// 10,000 points, each with a mark and a distance to the next.
void largeSurvey(benchmark::State &state);

} // namespace twinlane::test
