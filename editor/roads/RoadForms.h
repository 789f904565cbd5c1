#pragma once

#include "editor/inspector/Form.h"

namespace twinlane {

/// The form of a usable road, lane or junction. Its rows make whole edits, with all that must follow from
/// them.
[[nodiscard]] std::optional<Form> roadFormFor(const Project &project, const ElementRef &subject);

} // namespace twinlane
