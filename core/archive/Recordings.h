#pragma once

#include "core/project/Project.h"
#include "core/recording/Sources.h"

#include <functional>

// Recordings as the window has them: whole, with the project that they were made from.

namespace twinlane {

[[nodiscard]] Sources sourcesOf(const Project &project);

/// Writes beside the target and then replaces it. If that fails, the whole chunks stay in a file that the
/// Refusal names. `progress` gets the share that is done, and may throw to cancel.
void saveRecording(const Path &target, const History &history, const Sources &sources,
                   const std::function<void(double)> &progress = {});

struct OpenedRecording {
    /// From the files in the recording alone, with the run's own settings written into them.
    Project project;
    History history; ///< With the project's roads, scenario and profiles.
};

/// Nothing is simulated, and trails are read as they are needed, as RecordingReader does it. Throws Refusal.
[[nodiscard]] OpenedRecording openRecording(const Path &path, const Store &store,
                                            const std::function<void(const Problem &)> &onDamage = {});

/// Whether the file begins like one, whatever it is called.
[[nodiscard]] bool isRecording(const Path &path);

} // namespace twinlane
