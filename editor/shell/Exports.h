#pragma once

#include "editor/shell/FileFlow.h"

// Ways of writing a folder for others, which leave the open project as it is.

namespace twinlane {

/// Of the run in the window.
void askToExportOpenPass(Session &session, FileFlow &files, QWidget &window);
/// Gathers the project as it is in the window, with all that it refers to.
void askToPack(Session &session, FileFlow &files, QWidget &window);

} // namespace twinlane
