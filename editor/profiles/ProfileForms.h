#pragma once

#include "editor/inspector/Form.h"

namespace twinlane {

/// Nothing unless the subject is in one of openPASS's files.
[[nodiscard]] std::optional<Form> profileFormFor(const Project &project, const ElementRef &subject);
/// Gives an entity's form its profile with the main values of its equipment, and a focus's the list of
/// profiles.
void addProfileTo(Form &form, const Project &project, const ElementRef &subject);

/// Of a system, a component or a connection, or whatever is within them.
[[nodiscard]] Form systemFormFor(const Project &project, const xml::Element &element);
/// A new component of each library.
[[nodiscard]] Offers componentAdditionsTo(const xml::Element &system);

} // namespace twinlane
