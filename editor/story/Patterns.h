#pragma once

#include <QString>

#include <string_view>

// The words of triggers. A pattern is a sentence with slots in braces, set apart by spaces. {value} is an
// attribute, {rule:speed} one whose choices take their words from that vocabulary, {who} the triggering
// entities, {target} a child that is an entity or something else, and {Position} a place.

namespace twinlane::patterns {

/// For the menu of a kind of condition, such as "SpeedCondition".
[[nodiscard]] QString titleOf(std::string_view kind);
/// Its place in that menu. Common ones come first.
[[nodiscard]] std::size_t rankOf(std::string_view kind);
[[nodiscard]] bool isCommon(std::string_view kind);

/// A rule can change the words around it. A kind that the standard does not have gets its title alone.
[[nodiscard]] QString patternOf(std::string_view kind, std::string_view rule);

/// Null if the vocabulary lacks the value. An empty value stands for an absent attribute.
[[nodiscard]] QString wordFor(std::string_view vocabulary, std::string_view value);

} // namespace twinlane::patterns
