#pragma once

#include "viewer/Playback.h"

namespace twinlane {

/// Calls `refresh` whenever the playhead moves, but only a few times a second while it plays. That is for
/// text, which nobody can read any faster, and which is costly to lay out.
void followAtReadingPace(const Playback &playback, QObject *reader, const std::function<void()> &refresh);

} // namespace twinlane
