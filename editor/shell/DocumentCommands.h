#pragma once

#include "editor/session/Session.h"
#include "editor/shell/Commands.h"

namespace twinlane {

/// Adds "edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.rename" and "catalog.new".
void addDocumentCommands(Commands &commands, Session &session, QWidget &window);

} // namespace twinlane
