#pragma once

#include "core/base/Problem.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace twinlane::xml {

inline constexpr std::size_t maxDepth = 90; // tinyxml2 stops at 100.
inline constexpr std::size_t maxAttributes = 256;
inline constexpr std::size_t maxElements = 10'000'000;

/// Where an element stands in the text, in bytes.
struct TagRange {
    std::uint32_t begin = 0;
    std::uint32_t contentBegin = 0; ///< After the start tag.
    std::uint32_t contentEnd = 0;   ///< Before the end tag. For <a/>, the last three offsets are equal.
    std::uint32_t end = 0;
    int line = 0;
};

struct Scan {
    std::vector<TagRange> elements; ///< In document order.
    /// The text with its comments, processing instructions and document type blanked to equal length, since
    /// tinyxml2 rejects some that are legal.
    std::string blanked;
};

/// Finds every element's byte range, which tinyxml2 does not keep, and refuses what tinyxml2 would silently
/// drop or could not bear. `origin` is the place of the text's first byte. Throws Refusal.
[[nodiscard]] Scan scanTags(std::string_view text, const SourceLocation &origin);

/// Where an attribute stands in a start tag, in bytes from the tag's "<".
struct AttributeRange {
    std::string_view name;
    std::size_t begin = 0;      ///< Of the space before the name.
    std::size_t valueBegin = 0; ///< After the opening quote.
    std::size_t valueEnd = 0;   ///< At the closing quote.
};

/// Expects a well-formed start tag.
[[nodiscard]] std::vector<AttributeRange> scanAttributes(std::string_view startTag);

} // namespace twinlane::xml
