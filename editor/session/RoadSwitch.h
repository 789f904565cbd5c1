#pragma once

#include "editor/session/Session.h"

#include <variant>

namespace twinlane {

/// The project as a change would leave it, for Session::editLoaded(), or why it does not load.
using SwitchedRoad = std::variant<Project, Problem>;

/// The road file that these documents would give the project, if it is another one, and that or the present
/// one is large. Otherwise empty. Throws Refusal.
[[nodiscard]] Path slowRoadIn(const DocumentSet &documents, const Project &project);

/// If the change leads to such a road, reads it in the background and then calls `take`, unless `receiver` is
/// gone. Otherwise it does nothing, and returns false. Throws Refusal if the change cannot be applied.
bool readRoadLater(Session &session, const authoring::Change &change, QObject &receiver,
                   const std::function<void(const SwitchedRoad &)> &take);

/// The same, and makes the edit once the road is read. A failure is then announced by Session::refused().
bool switchRoadLater(Session &session, const QString &name, const authoring::Change &change);

/// Returns once those edits are made or refused. The window is drawn meanwhile, but takes no input.
void finishReadingRoads(Session &session);

} // namespace twinlane
