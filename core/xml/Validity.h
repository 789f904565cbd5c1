#pragma once

#include "core/xml/Schema.h"

namespace twinlane::xml {

/// How an element and all below it depart from a version of their format: unknown, missing or repeated
/// attributes and children, and unusable values. The order of children and values that begin with '$' are not
/// examined, and what is merely deprecated passes.
[[nodiscard]] Problems structuralFaults(const Element &element, const Schema &schema, int version);

} // namespace twinlane::xml
