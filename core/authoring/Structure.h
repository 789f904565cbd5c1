#pragma once

#include "core/authoring/Change.h"
#include "core/authoring/Variants.h"

// Edits of any element of OpenSCENARIO, by its description. New elements are the smallest that the file's
// version allows, with free names and with references to things that exist.

namespace twinlane::authoring {

/// Adds one of the variants of an Opening, and the containers that it needs.
[[nodiscard]] Addition addChild(const Project &project, const xml::Element &parent, const Variant &variant);

/// Puts another variant in the child's slot. Values that both have are kept, and a <CatalogReference> that
/// becomes its entry's kind becomes a copy of that entry.
[[nodiscard]] Change switchTo(const Project &project, const xml::Element &child, const Variant &variant);

/// The same for a <Position> in Init. It stays where it is if the new kind can say so. `start` is the world
/// after Init.
[[nodiscard]] Change switchStartTo(const Project &project, const World &start, const xml::Element &position,
                                   const Variant &variant);

/// Gives an absent attribute the value that a new one starts with.
[[nodiscard]] Change addAttribute(const Project &project, const xml::Element &element,
                                  std::string_view attribute);
[[nodiscard]] bool canUnset(const xml::Element &element, std::string_view attribute);
[[nodiscard]] Change unset(const xml::Element &element, std::string_view attribute);

/// Sets a reference, and mends what hangs on it: another catalog needs another entry, another entry other
/// assignments, and another signal controller another phase.
[[nodiscard]] Change setReference(const Project &project, const xml::Element &element,
                                  std::string_view attribute, const std::string &value);

/// The sibling of the same name before or after it. Null at the end of the list.
[[nodiscard]] xml::Element neighbourOf(const xml::Element &element, int direction);
/// Swaps the element with that neighbour.
[[nodiscard]] Addition shift(const Project &project, const xml::Element &element, int direction);

} // namespace twinlane::authoring
