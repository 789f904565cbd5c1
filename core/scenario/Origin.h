#pragma once

#include "core/base/Problem.h"

#include <string>

namespace twinlane {

/// Names an XML element in a way that outlives edits of its document.
struct ElementRef {
    std::string file;
    std::string path; ///< As xml::pathOf() gives it.

    bool operator==(const ElementRef &) const = default;
};

/// The XML element that something was read from.
struct Origin {
    ElementRef element;
    int line = 0;

    [[nodiscard]] SourceLocation where() const { return {element.file, line}; }
};

} // namespace twinlane
