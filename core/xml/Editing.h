#pragma once

#include "core/xml/Document.h"
#include "core/xml/Schema.h"

#include <string>
#include <utility>
#include <vector>

// The smallest splices that make a change. New text copies the file's line ends, indentation and way of
// closing empty tags. Values are given unescaped; one that XML cannot hold throws Refusal.

namespace twinlane::xml {

/// An element that is yet to be written.
struct NewElement {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<NewElement> children;
    std::string text; ///< Written only where there are no children.

    bool operator==(const NewElement &) const = default;
};

/// `inner` within elements of these names, outermost first.
[[nodiscard]] NewElement nested(const std::vector<std::string> &names, NewElement inner);

/// The text of a new UTF-8 file.
[[nodiscard]] std::string newDocumentText(const NewElement &root);

/// Changes the value, or appends the attribute if it is absent.
[[nodiscard]] Splice setAttribute(const Element &element, std::string_view name, std::string_view value);
[[nodiscard]] Splice removeAttribute(const Element &element, std::string_view name);

/// Replaces everything between the tags, except comments.
[[nodiscard]] Splice setText(const Element &element, std::string_view text);

/// The place of a child among its siblings in the schema's order. What is not described comes last.
[[nodiscard]] std::ptrdiff_t rankIn(const ElementKind *parent, std::string_view childName);
/// Inserts the child as late as the schema's order allows.
[[nodiscard]] Splice insertChild(const Element &parent, const NewElement &child, const Schema &schema);
[[nodiscard]] Splice insertBefore(const Element &sibling, const NewElement &element);
[[nodiscard]] Splice insertAfter(const Element &sibling, const NewElement &element);
[[nodiscard]] Splice replaceElement(const Element &element, const NewElement &replacement);
/// Takes the element's lines with it if it has them to itself.
[[nodiscard]] Splice removeElement(const Element &element);

} // namespace twinlane::xml
