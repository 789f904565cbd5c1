#pragma once

#include "core/project/Project.h"

#include <functional>

namespace twinlane::authoring {

struct Pack {
    Path mainFile;
    std::vector<Path> files; ///< All that were written, relative to the folder.
    Problems missing;        ///< References that lead nowhere. They stay as they are written.
};

/// Writes the project, as it is in memory, with all that it refers to into a new or empty folder. What lies
/// in the main file's folder keeps its place, and every other folder gets one of its own under "external".
/// `searchPaths` are those with which it was loaded. `progress` gets the share that is done, and may throw to
/// cancel. Throws Refusal, and then leaves nothing behind.
Pack pack(const Project &project, const Path &target, const std::vector<Path> &searchPaths = {},
          const std::function<void(double)> &progress = {});

} // namespace twinlane::authoring
