#pragma once

#include "editor/shell/Commands.h"
#include "editor/tools/ToolBox.h"

#include <QMenu>

namespace twinlane {

/// Adds the commands of the tools that put things into a scenario, and lays their palette over the viewport.
void addPlacingCommands(Commands &commands, Session &session, ToolBox &tools, Viewport &viewport);

/// Those tools, for the tool bar.
[[nodiscard]] QStringList placingTools();

/// Offers each built-in model, and then the tools that give entities their ways.
void fillAddMenu(QMenu &menu, const Commands &commands);

/// Offers to add each built-in model at the pick.
void fillAddHereMenu(QMenu &menu, ToolBox &tools, const Pick &pick);

} // namespace twinlane
