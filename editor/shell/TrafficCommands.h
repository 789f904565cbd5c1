#pragma once

#include "editor/session/Session.h"
#include "editor/shell/Commands.h"

namespace twinlane {

/// Adds the commands that edit traffic without a tool. Most act on the selection.
void addTrafficCommands(Commands &commands, Session &session);

} // namespace twinlane
