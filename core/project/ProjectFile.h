#pragma once

#include "core/base/Time.h"
#include "core/xml/Schema.h"

// The .twinlane file, which names a project's other files and holds what they cannot. See docs/formats.md.

namespace twinlane {

inline constexpr int projectFormatVersion = 1;
inline constexpr double minStepSeconds = 1e-4;
inline constexpr double maxStepSeconds = 10.0;
inline constexpr double maxRunSeconds = 1e7;

struct RunSettings {
    Time step = std::chrono::milliseconds(10);
    std::optional<Time> until;
    std::uint64_t seed = 1;
};

struct ProjectFile {
    xml::Element scenario;   ///< Null, or an element whose attribute `file` names it.
    xml::Element experiment; ///< The same. It names its own scenario.
    xml::Element road;       ///< The same. It counts only if there is no scenario, which names its own.
    RunSettings settings;
};

[[nodiscard]] const xml::Schema &projectSchema();

/// Reads a <Twinlane> element. Throws Refusal if it is from a newer Twinlane or names no file.
[[nodiscard]] ProjectFile readProjectFile(const xml::Element &root, Problems &problems);

void reportUnknown(const xml::Element &element, Problems &problems);

} // namespace twinlane
