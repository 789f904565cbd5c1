#pragma once

#include "editor/session/Opener.h"

// The file in which a window keeps what is not saved yet. See docs/window.md. All of these throw Refusal.

namespace twinlane {

inline constexpr int autosaveFormatVersion = 1;

/// It holds every document that is modified or has no home.
void writeAutosave(const Path &file, const Path &mainFile, const DocumentSet &documents,
                   const Storage &storage);

/// The main file of the project that it is of. This reads only its beginning.
[[nodiscard]] Path projectOfAutosave(const Path &file);

/// The project as it was, with its other files from the disk.
[[nodiscard]] OpenRequest readAutosave(const Path &file);

} // namespace twinlane
