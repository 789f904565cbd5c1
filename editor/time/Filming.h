#pragma once

#include "editor/shell/FileFlow.h"
#include "viewer/scene/Viewport.h"

// The viewport as a picture or a video, each with its dialogs.

namespace twinlane {

void askToExportPicture(Session &session, FileFlow &files, Viewport &viewport);
/// It needs ffmpeg, and says so if that is not installed.
void askToExportVideo(Session &session, FileFlow &files, Viewport &viewport);

} // namespace twinlane
