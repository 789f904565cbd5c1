#pragma once

#include "core/base/Problem.h"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace twinlane::xml {

struct Node;

[[nodiscard]] std::size_t hashOfId(std::string_view id);
/// Zero if there is no node, or it has no attribute `id`.
[[nodiscard]] std::size_t hashOfId(const Node *node);

/// A node at a place, counted from its parent's first byte and line.
struct PlacedNode {
    std::uint32_t offset = 0;
    int line = 0;
    std::shared_ptr<const Node> node;
    /// Kept here, so that one of a city's roads is found without visiting all the others.
    std::size_t idHash = hashOfId(node.get());
};

/// A parsed element. It is immutable and does not know where it stands, so an edit elsewhere in the file
/// shares it unchanged, and any thread may read it. Use it through Element.
struct Node {
    std::string name;
    std::string attributes; ///< Names and unescaped values in turn, each ended by NUL.
    std::string text;
    std::vector<PlacedNode> children;
    std::uint32_t length = 0;
    std::uint32_t startTagLength = 0;
    std::uint32_t endTagLength = 0; ///< Zero for <a/>.
};

/// Parses text that holds one root element, which is placed relative to the text's start. Throws Refusal.
[[nodiscard]] PlacedNode parseNode(std::string_view text, const SourceLocation &origin);

} // namespace twinlane::xml
