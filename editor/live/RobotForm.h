#pragma once

#include "editor/inspector/Form.h"

namespace twinlane {

/// Of a value in a robot's profile. Many of their names mean something else in OpenSCENARIO.
[[nodiscard]] QString robotLabelOf(std::string_view attribute);

/// Adds a robot's profile and its parts to the form of its entity.
void addRobotTo(Form &form, const Project &project, const ElementRef &subject);

} // namespace twinlane
