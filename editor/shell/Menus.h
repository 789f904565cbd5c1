#pragma once

#include "editor/shell/Commands.h"
#include "editor/shell/FileFlow.h"

class QDockWidget;
class QMenuBar;

namespace twinlane {

/// Expects all commands to have been added.
void addMenus(QMenuBar &bar, Commands &commands, FileFlow &files, const QList<QDockWidget *> &docks);

} // namespace twinlane
