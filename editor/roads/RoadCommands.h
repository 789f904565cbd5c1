#pragma once

#include "editor/roads/RoadSelection.h"
#include "editor/session/Session.h"
#include "editor/shell/Commands.h"

namespace twinlane {

/// The commands that act on selected roads, lanes and junctions.
void addRoadCommands(Commands &commands, Session &session, QWidget &window);
/// All of them, for a menu. An empty name is a separator.
[[nodiscard]] QStringList roadCommandNames();
/// Those that make sense for a selection.
[[nodiscard]] QStringList roadCommandsFor(const Project &project, const RoadSelection &selection);

} // namespace twinlane
