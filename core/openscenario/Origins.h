#pragma once

#include "core/scenario/Origin.h"
#include "core/xml/ElementPath.h"

namespace twinlane {

[[nodiscard]] inline Origin originOf(const xml::Element &element)
{
    return {{element.file().string(), xml::pathOf(element)}, element.line()};
}

/// The same, and quicker for many elements of a long list.
[[nodiscard]] inline Origin originOf(const xml::Element &element, xml::PathCache &paths)
{
    return {{element.file().string(), paths.of(element)}, element.line()};
}

} // namespace twinlane
