#pragma once

#include "core/twin/Analysis.h"

// An analysis for other programs and for readers. docs/twin.md describes the formats.

namespace twinlane::twin {

[[nodiscard]] std::string reportJson(const Analysis &analysis);
/// A row for each comparison.
[[nodiscard]] std::string reportCsv(const Analysis &analysis);
/// The verdict, a sentence to a line.
[[nodiscard]] std::string reportText(const Analysis &analysis);
/// One page that refers to no other file and runs no script.
[[nodiscard]] std::string reportHtml(const Survey &survey, const Analysis &analysis,
                                     const RoadNetwork &network, const Frames &frames);

/// The roads and the survey from above, as an <svg> element.
[[nodiscard]] std::string planSvg(const Analysis &analysis, const RoadNetwork &network);
[[nodiscard]] std::string escapedHtml(std::string_view text);
/// With a capital and a full stop.
[[nodiscard]] std::string sentenceOf(const Problem &words);

} // namespace twinlane::twin
