#pragma once

#include "editor/inspector/Form.h"

namespace twinlane {

/// Adds a robot's profile and its parts to the form of its entity.
void addRobotTo(Form &form, const Project &project, const ElementRef &subject);

} // namespace twinlane
