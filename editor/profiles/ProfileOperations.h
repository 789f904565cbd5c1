#pragma once

#include "editor/session/Session.h"

namespace twinlane {

// The Edit menu's commands, where the selection is one profile, or a part of a vehicle or a system.

[[nodiscard]] bool canRenameProfilePart(Session &session);
[[nodiscard]] bool canDuplicateProfile(Session &session);
[[nodiscard]] bool canDeleteProfilePart(Session &session);

// Each expects that it can.
void renameProfilePart(Session &session);
void duplicateProfile(Session &session);
/// First lists who uses a profile, if any do, and asks.
void deleteProfilePart(Session &session);

} // namespace twinlane
