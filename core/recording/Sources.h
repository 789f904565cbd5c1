#pragma once

#include "core/scenario/Scenario.h"

namespace twinlane {

struct SourceFile {
    std::string path; ///< As the run knew it. In a recording it is only a name, and is never opened.
    std::string bytes;

    bool operator==(const SourceFile &) const = default;
};

/// What a run was loaded from. With the settings in its RunInputs, this is enough to repeat it.
struct Sources {
    std::string mainFile; ///< The path of the one that was opened.
    std::vector<SourceFile> files;
    std::vector<Parameter> parameters; ///< In place of the scenario's own values.
    std::vector<std::string> searchPaths;
};

} // namespace twinlane
