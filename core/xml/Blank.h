#pragma once

#include "core/xml/Editing.h"

#include <functional>

namespace twinlane::xml {

/// Makes the smallest elements that one version of a format allows.
struct Blanks {
    const Schema *schema = nullptr;
    int version = 0;
    /// If set, it is asked first for each attribute's value: names and references need the document.
    std::function<std::optional<std::string>(std::string_view elementName, const Field &)> suggest;

    /// An element with all that is demanded of it, and the first alternative in each slot.
    /// Expects a described element.
    [[nodiscard]] NewElement element(std::string_view parentName, std::string_view name) const;
    /// What an attribute starts with.
    [[nodiscard]] std::string value(std::string_view elementName, const Field &field) const;
};

} // namespace twinlane::xml
