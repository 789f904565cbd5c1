#pragma once

#include "core/project/Project.h"
#include "core/xml/Schema.h"

namespace twinlane {

[[nodiscard]] std::vector<xml::ElementKind> robotElements();

/// Makes robots of the entities that a project file's <Robots> names, and adds their profiles to the run's.
void readRobots(const xml::Element &robots, Project &project);

} // namespace twinlane
