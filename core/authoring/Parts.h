#pragma once

#include "core/project/Project.h"
#include "core/xml/Element.h"

// A part is an element that people think of as one thing, such as an entity, a parameter or an event. Parts
// have rows in the outline. Everything else is a detail of the part around it.

namespace twinlane::authoring {

[[nodiscard]] bool isPart(std::string_view parentName, std::string_view name);
[[nodiscard]] bool isPart(const xml::Element &element);
/// The element itself if it is a part.
[[nodiscard]] xml::Element partAround(xml::Element element);
/// The outermost parts below the element.
[[nodiscard]] std::vector<xml::Element> partsIn(const xml::Element &element);

/// An element contains itself.
[[nodiscard]] bool contains(const xml::Element &outer, const xml::Element &inner);
[[nodiscard]] xml::Element rootOf(xml::Element element);
/// The element itself or the nearest above it that has this name. Null if there is none.
[[nodiscard]] xml::Element enclosing(xml::Element element, std::string_view name);

/// Of version 1.0 or later.
[[nodiscard]] bool isOpenScenario(const xml::Element &element);
/// Throws Refusal if the project's scenario is older than that.
void requireModernScenario(const Project &project);
/// The minor version in which the element's file is to be written.
[[nodiscard]] int versionOf(const xml::Element &element);

} // namespace twinlane::authoring
