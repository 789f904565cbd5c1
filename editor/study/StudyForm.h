#pragma once

#include "editor/inspector/Form.h"

namespace twinlane {

/// Nothing unless the subject is a project's study, or a part of it.
[[nodiscard]] std::optional<Form> studyFormFor(const Project &project, const ElementRef &subject);

} // namespace twinlane
