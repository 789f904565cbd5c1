#pragma once

#include "editor/session/Session.h"

#include <QMenu>

namespace twinlane {

/// Offers every private action for an entity at a time, or with a null id every global one. The new action is
/// selected.
void fillActionMenu(QMenu &menu, Session &session, AgentId actor, Time time);

} // namespace twinlane
