#pragma once

#include "editor/session/Session.h"

// What the user does to a run at the playhead. Those for an agent say so unless just one is selected, and
// there.

namespace twinlane {

/// When one that is ordered now begins. Traffic counts in half seconds, so a paused playhead may go on to
/// that.
Time settleOnIntervention(Session &session);
void selectNewestIntervention(Session &session);

/// Nothing, after a notice, unless one agent is selected and present at the playhead.
[[nodiscard]] std::optional<std::string> agentToActOn(Session &session);
void askForSpeed(Session &session);
void removeSelectedAgent(Session &session);
/// For the selected junction, in a menu at the pointer.
void askForPhaseToHold(Session &session, QWidget &window);
void askForBookmark(Session &session);

} // namespace twinlane
