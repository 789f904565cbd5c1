#pragma once

#include "core/authoring/Change.h"

namespace twinlane::authoring {

/// Renames what the element declares, and every reference to it in the project's files. It refuses a name
/// that would make any reference mean something else.
[[nodiscard]] Change rename(const Project &project, const xml::Element &declaration, const std::string &name);

/// Throws Refusal unless something of this kind can have the name.
void requireUsableName(xml::Reference kind, const std::string &name, const SourceLocation &where);

} // namespace twinlane::authoring
