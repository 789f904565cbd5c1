#pragma once

#include "editor/inspector/Form.h"
#include "editor/panels/TrafficRows.h"

// The survey in the inspector and in the outline.

namespace twinlane {

/// Nothing for what is not a part of the survey.
[[nodiscard]] std::optional<Form> surveyFormFor(const Project &project, const ElementRef &subject);
/// Nothing without a survey. Single items are left to the tables.
[[nodiscard]] std::optional<OutlineRow> surveyRowsOf(const Project &project);

} // namespace twinlane
