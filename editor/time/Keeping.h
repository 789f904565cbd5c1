#pragma once

#include "editor/shell/FileFlow.h"
#include "editor/time/RunShelf.h"

// Taking things out of a run, each with its dialogs.

namespace twinlane {

void askToSaveRecording(Session &session, FileFlow &files, QWidget &window);
void askToCompareWithRecording(Session &session, FileFlow &files, RunShelf &shelf, QWidget &window);
/// The near miss or collision of the two selected agents. It offers to open the result.
void askToExtract(Session &session, FileFlow &files, QWidget &window);

} // namespace twinlane
