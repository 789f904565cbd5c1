#pragma once

#include "core/xml/Editing.h"

// New elements are made as OpenSCENARIO 1.3 spells them, and then put into the dialect of their file.

namespace twinlane::authoring {

/// The element and all below it, without comments or text.
[[nodiscard]] xml::NewElement copyOf(const xml::Element &element);

/// Null if the element lacks the attribute.
[[nodiscard]] std::string *attributeOf(xml::NewElement &element, std::string_view name);

/// The same in OpenSCENARIO 1.`minorVersion`: with older spellings, with what that version requires, and
/// without what it does not know. It covers what the templates, the built-in catalog and the tools write.
[[nodiscard]] xml::NewElement inDialect(xml::NewElement element, int minorVersion);

} // namespace twinlane::authoring
