#pragma once

#include "core/xml/Document.h"

namespace twinlane::xml {

/// The root's node after an edit whose splices are in order. All that they do not touch is shared with the
/// old one. Null if they reach beyond the root's content, or if the result is malformed.
[[nodiscard]] std::shared_ptr<const Node> reparse(const Element &root, const Edit &edit);

} // namespace twinlane::xml
