#pragma once

#include "core/authoring/Change.h"
#include "core/calibration/Calibration.h"

// Between a project and a calibration. Both throw Refusal unless the project has the robot.

namespace twinlane::calibration {

/// In the weather that the scenario begins with. An empty name means the first robot.
[[nodiscard]] Twin twinOf(const Project &project, const std::string &robot);

/// Sets those attributes of the robot's drive that the calibration has changed.
[[nodiscard]] authoring::Change changeOf(const Project &project, const Calibration &calibration);

} // namespace twinlane::calibration
