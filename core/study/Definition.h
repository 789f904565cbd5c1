#pragma once

#include "core/project/Project.h"
#include "core/study/Factor.h"

namespace twinlane::study {

/// One of the variants that are compared on the same values and seeds.
struct Arm {
    std::string name;
    std::vector<Parameter> values;
    Origin origin;
};

/// What is measured in every run, besides the scenario's variables.
enum class Measure : std::uint8_t { EndTime, Collisions, ImpactSpeed, MinTtc, Deceleration };
inline constexpr std::array<std::string_view, 5> measureNames{"end_time", "collisions", "impact_speed",
                                                              "min_ttc", "max_deceleration"};
inline constexpr std::string_view variablePrefix = "variable:";

/// A run passes if all hold.
struct Criterion {
    std::string measure; ///< One of the measures' names, or a variable's after its prefix.
    Rule rule = Rule::Equal;
    std::string value;
    Origin origin;
};

/// A project file's <Study>.
struct Definition {
    std::vector<Factor> factors;
    std::uint64_t draws = 1; ///< For each combination of the swept values.
    std::uint64_t drawSeed = 1;
    std::uint64_t seeds = 1;
    std::optional<Time> until;
    std::string entity; ///< Whose measures count. Empty means the ego's, and the collisions of any entity.
    std::vector<Arm> arms;
    std::vector<Criterion> criteria;
};

/// Like "min_ttc ≥ 1".
[[nodiscard]] std::string textOf(const Criterion &criterion);

/// Null if the project has none.
[[nodiscard]] xml::Element studyElementOf(const Project &project);
/// What has the <Deterministic> and <Stochastic>: the study itself, or the distribution in the file that it
/// names.
[[nodiscard]] xml::Element distributionsOf(const Project &project);
/// Reports what cannot be read. Whether it makes sense is for a Plan to say.
[[nodiscard]] Definition readDefinition(const Project &project, Problems &problems);

/// For a file with a ParameterValueDistribution, puts a project file beside it among the documents, and gives
/// its path. Any other file's path comes back as it is. Throws Refusal.
[[nodiscard]] Path projectAround(const Path &file, DocumentSet &documents);

} // namespace twinlane::study
