#pragma once

#include "core/project/Project.h"
#include "core/twin/Frames.h"

namespace twinlane {

[[nodiscard]] std::vector<xml::ElementKind> surveyElements();

/// Null if the project has none.
[[nodiscard]] xml::Element surveyElement(const Project &project);
/// No run depends on it, so it is read only when asked for. A null element reads as an empty survey.
[[nodiscard]] twin::Survey readSurvey(const xml::Element &element);
/// Only its orthophoto and cloud.
[[nodiscard]] twin::Survey readSiteLayers(const xml::Element &element);
[[nodiscard]] twin::Frames framesOf(const Project &project);

} // namespace twinlane
