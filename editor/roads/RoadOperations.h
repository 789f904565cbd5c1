#pragma once

#include "editor/roads/RoadSelection.h"
#include "editor/session/Progress.h"
#include "editor/session/Session.h"

namespace twinlane {

/// Changes a draft, and returns what to select afterwards. With nothing, the selection stays.
using RoadEdit = std::function<RoadSelection(roadwork::Draft &)>;

/// One undo step, with all that follows the roads. What could not follow is listed to the user. Throws
/// Refusal.
void editRoads(Session &session, const QString &name, const RoadEdit &edit);
/// The same, but a Refusal is announced by the session. Returns whether all went well.
bool tryRoadEdit(Session &session, const QString &name, const RoadEdit &edit);

/// An edit of more roads than these would hold the window up.
inline constexpr std::size_t fewRoads = 24;
[[nodiscard]] bool isMany(const RoadSelection &selection);
using LongRoadEdit = std::function<RoadSelection(roadwork::Draft &, const ReportProgress &)>;
/// As tryRoadEdit(), but the edit runs on another thread, behind awaitWork().
bool editManyRoads(Session &session, const QString &name, QWidget &window, const LongRoadEdit &edit);
bool editManyRoads(Session &session, const QString &name, QWidget &window, const RoadEdit &edit);
/// As editManyRoads() if many are selected, and otherwise as tryRoadEdit().
bool editSelectedRoads(Session &session, const QString &name, QWidget &window, const RoadEdit &edit);

[[nodiscard]] inline RoadSelection roadSelectionOf(Session &session)
{
    return roadSelectionOf(session.project(), session.selection().elements());
}
/// Whether Delete and Copy mean parts of the map, which they do only in its own workspace.
[[nodiscard]] bool hasRoadsInHand(Session &session);
void deleteRoadSelection(Session &session, QWidget &window);

/// The selected roads as an OpenDRIVE file. Empty if there are none, or if the user cancels.
[[nodiscard]] std::string selectedRoadsText(Session &session, QWidget &window);
/// To the system's clipboard. Returns whether there were any.
bool copyRoads(Session &session, QWidget &window);
[[nodiscard]] bool canPasteRoads();
[[nodiscard]] std::string copiedRoadsText();

} // namespace twinlane
