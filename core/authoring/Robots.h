#pragma once

#include "core/authoring/Change.h"

namespace twinlane::authoring {

// Edits of robots. All expect a project whose main file is a project file.

/// The entity's <RobotProfile>. Null unless it is a robot.
[[nodiscard]] xml::Element robotProfileOf(const Project &project, const std::string &entity);
[[nodiscard]] std::vector<std::string> robotProfileNames(const Project &project);

/// With an empty profile the entity ceases to be a robot.
[[nodiscard]] Change makeRobot(const Project &project, const std::string &entity, const std::string &profile);
/// With a new profile that has the usual sensors, mounted to suit the body.
[[nodiscard]] Change makeNewRobot(const Project &project, const std::string &entity, const Box &body);

/// Adds a part such as "Lidar". A drive takes the place of the other kind, and keeps the values that both
/// have.
[[nodiscard]] Change addRobotPart(const xml::Element &profile, const std::string &part);

} // namespace twinlane::authoring
