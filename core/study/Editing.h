#pragma once

#include "core/study/Plan.h"

namespace twinlane::study {

// Edits of a study. All expect a project whose main file is a project file.

/// Gives a project its <Study>, unless it has one.
[[nodiscard]] authoring::Change addStudy(const Project &project);

/// Replaces the factor at this index, or beyond the last appends it. With nothing it removes it. Where the
/// study's distribution file could not hold the outcome, all factors move into the project file.
[[nodiscard]] authoring::Change putFactor(const Project &project, std::size_t index,
                                          const std::optional<Factor> &factor);

/// A first guess around the knob's present value.
[[nodiscard]] Factor factorFor(const Knob &knob);
/// With as much of the old as makes sense.
[[nodiscard]] Factor converted(const Factor &factor, Factor::Kind kind);

/// The options of a Set, Weighted or Histogram as people type them: "a; b", "a: 2; b: 1" and "0..5: 2; 5..10:
/// 1".
[[nodiscard]] std::string optionsText(const Factor &factor);
/// Throws Refusal.
[[nodiscard]] std::vector<Factor::Option> parseOptions(std::string_view text, Factor::Kind kind);

/// The text of an OpenSCENARIO file with the study's factors. Throws Refusal for those that the standard
/// cannot express.
[[nodiscard]] std::string distributionFileOf(const Plan &plan, const Path &target, const std::string &date);

} // namespace twinlane::study
