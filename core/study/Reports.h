#pragma once

#include "core/base/Files.h"
#include "core/study/Boundary.h"

namespace twinlane::study {

// All write in the order of the runs, nothing that depends on the machine or the clock, and throw Refusal if
// they cannot.

void writeCsv(const Path &file, const Plan &plan, const Results &results);
void writeJUnit(const Path &file, const Plan &plan, const Results &results);
/// It needs no other file, and has no script.
void writeHtml(const Path &file, const Plan &plan, const Results &results,
               std::span<const Crossing> boundary = {});
void writeBoundary(const Path &file, const Plan &plan, std::span<const Crossing> boundary);

/// A line for each arm, in English.
[[nodiscard]] std::vector<std::string> summaryOf(const Plan &plan, const Results &results);
/// The name of the distribution's file, or else of the project's.
[[nodiscard]] std::string titleOf(const Plan &plan);

} // namespace twinlane::study
