#pragma once

#include "editor/session/Session.h"

namespace twinlane {

/// If the change names another road file, and that or the present one is large, reads it in the background
/// and makes the edit when that is done. A failure is then announced by Session::refused(). Otherwise it does
/// nothing, and returns false. Throws Refusal if the change cannot be applied.
bool switchRoadLater(Session &session, const QString &name, const authoring::Change &change);

} // namespace twinlane
