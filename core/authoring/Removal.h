#pragma once

#include "core/authoring/Change.h"

namespace twinlane::authoring {

struct Removal {
    Change change;
    /// What goes too because it refers to something that goes. An entity's own start is not listed.
    std::vector<xml::Element> dependants;
    /// What goes because the standard does not allow it to be empty.
    std::vector<xml::Element> emptied;
    /// What stays, with a plain value in place of its reference.
    std::vector<xml::Element> detached;
};

/// Whether the element is optional or one of a list that can be shorter. The last of a list counts too, and
/// takes its owner along.
[[nodiscard]] bool canRemove(const xml::Element &element);

/// Removes elements of OpenSCENARIO and whatever cannot stand without them, so that the files stay valid. An
/// entity that started relative to a removed one keeps its place and speed, and what used a removed parameter
/// keeps its value. `start` is the world after Init.
[[nodiscard]] Removal removeElements(const Project &project, const World &start,
                                     const std::vector<xml::Element> &elements);

} // namespace twinlane::authoring
