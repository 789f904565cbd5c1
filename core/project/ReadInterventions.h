#pragma once

#include "core/project/Project.h"

// The project file's <Interventions> and <Bookmarks>.

namespace twinlane {

[[nodiscard]] std::vector<xml::ElementKind> interventionElements();

/// Fills in the project's interventions, held signals and bookmarks. Expects its roads and traffic to be
/// read.
void readInterventions(const xml::Element &projectRoot, Project &project);

} // namespace twinlane
