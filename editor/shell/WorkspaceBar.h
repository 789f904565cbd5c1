#pragma once

#include "editor/session/Session.h"
#include "editor/shell/Commands.h"

#include <QToolBar>

namespace twinlane {

/// Adds the commands that switch workspaces, their buttons, the file's, and each workspace's tools, given by
/// Workspace. A tool of only one of them brings that one up.
void addWorkspaces(QToolBar &bar, Commands &commands, Session &session,
                   const std::array<QStringList, 4> &tools);

} // namespace twinlane
