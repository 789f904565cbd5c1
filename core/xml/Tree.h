#pragma once

#include "core/xml/Editing.h"

namespace twinlane::xml {

// For edits that are too large to think of as splices: copy an element, change the copy, and let rewrite()
// find the splices.

using Tree = NewElement;

[[nodiscard]] Tree copyOf(const Element &element);
/// The splices that make the element read as `wanted`. What is equal keeps its bytes, and comments stay
/// wherever the element around them keeps a child.
[[nodiscard]] Edit rewrite(const Element &element, const Tree &wanted);
/// A revision without text, through which the readers of a format can read a tree.
[[nodiscard]] Revision revisionOf(const Tree &tree);

/// Empty if it is absent.
[[nodiscard]] std::string_view valueOf(const Tree &tree, std::string_view attribute);
[[nodiscard]] double numberOf(const Tree &tree, std::string_view attribute, double fallback = 0.0);
void set(Tree &tree, std::string_view attribute, std::string value);
void unset(Tree &tree, std::string_view attribute);

/// The first child of this name. A tree without a name or content if there is none, so look-ups can be
/// chained.
[[nodiscard]] const Tree &childOf(const Tree &tree, std::string_view name);
/// Null if there is none.
[[nodiscard]] Tree *findChild(Tree &tree, std::string_view name);
/// They are valid until a child is added or removed.
[[nodiscard]] std::vector<Tree *> childrenOf(Tree &tree, std::string_view name);
[[nodiscard]] std::vector<Tree *> descendantsOf(Tree &tree, std::string_view name);
/// Removes the children of this name, and returns them.
std::vector<Tree> takeChildren(Tree &tree, std::string_view name);
/// Inserts the child as late as the schema's order allows.
Tree &addChild(Tree &parent, Tree child, const Schema &schema);

} // namespace twinlane::xml
