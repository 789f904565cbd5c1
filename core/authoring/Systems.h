#pragma once

#include "core/agents/Library.h"
#include "core/authoring/Change.h"
#include "core/profiles/System.h"

namespace twinlane::authoring {

// Edits of a <system>: a blueprint's, or a static one.

/// Under a free id, at a priority that suits its role.
[[nodiscard]] Addition addComponent(const Project &project, const xml::Element &system,
                                    const agents::Library &library);
/// The connections follow.
[[nodiscard]] Change renameComponent(const xml::Element &component, const std::string &id);
/// With its connections.
[[nodiscard]] Change removeComponent(const xml::Element &component);
/// The <parameter> of this id, or null.
[[nodiscard]] xml::Element parameterIn(const xml::Element &component, std::string_view id);
[[nodiscard]] Change setComponentParameter(const xml::Element &component, const xml::Field &field,
                                           const std::string &text);

/// In place of whatever leads to that input. Refuses ports that do not exist or differ in their types. A new
/// input of a prioritizer gets the highest rank.
[[nodiscard]] Change connect(const xml::Element &system, const System::Port &from, const System::Port &to);
/// Takes a <target>. Its connection goes with the last.
[[nodiscard]] Change disconnect(const xml::Element &target);

} // namespace twinlane::authoring
