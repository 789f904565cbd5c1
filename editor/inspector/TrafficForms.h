#pragma once

#include "editor/inspector/Form.h"

namespace twinlane {

/// The form of a Subject that is not an element.
[[nodiscard]] Form trafficFormFor(const Project &project, const History &history, const ElementRef &subject);

/// Adds to the form of an element what traffic has to say about it, or to offer for it.
void addTrafficTo(Form &form, const Project &project, const History &history, const ElementRef &subject);

} // namespace twinlane
