#pragma once

#include "editor/shell/Commands.h"
#include "editor/shell/FileFlow.h"

namespace twinlane {

/// Adds the commands that give a project its profiles, make a new one, and open the system editor.
void addProfileCommands(Commands &commands, Session &session, FileFlow &files, QWidget &window);

} // namespace twinlane
