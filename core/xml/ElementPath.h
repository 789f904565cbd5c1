#pragma once

#include "core/xml/Element.h"

#include <map>
#include <string>
#include <string_view>

// A small part of XPath: /OpenDRIVE/road[@id='7']/lanes/laneSection[2]/@s

namespace twinlane::xml {

struct PathTarget {
    Element element;
    std::string attribute; ///< Empty if the path ends at the element. The attribute need not exist yet.
};

/// Throws Refusal unless the path is well-formed and leads to exactly one element.
[[nodiscard]] PathTarget followPath(const Element &root, std::string_view path);

/// As followPath(), but gives a null element instead of refusing.
[[nodiscard]] Element findElement(const Element &root, std::string_view path);

/// A path to the element. It goes by name or id where that is unique, so it outlives most edits.
[[nodiscard]] std::string pathOf(const Element &element);

/// For the paths of many elements, where pathOf() would look through the same siblings again and again.
class PathCache
{
public:
    [[nodiscard]] const std::string &of(const Element &element);

private:
    std::map<const Node *, std::string> m_paths;
};

/// The innermost element whose bytes include this offset, or else the root.
[[nodiscard]] Element elementAt(const Element &root, std::size_t offset);

/// The outermost element that starts on this line, or else the innermost that starts before it.
[[nodiscard]] Element elementAtLine(const Element &root, int line);

} // namespace twinlane::xml
