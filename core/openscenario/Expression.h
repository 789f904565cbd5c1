#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace twinlane::openscenario {

inline constexpr int maxExpressionDepth = 100;

/// Gives a parameter's value by its name without the '$', or throws Refusal.
using ParameterLookup = std::function<std::string(std::string_view)>;

/// The value of an attribute: of "$name", of "${expression}", or the text itself.
/// Throws a Refusal that has no location.
[[nodiscard]] std::string evaluate(std::string_view text, const ParameterLookup &lookup);

/// The length of the parameter name that the text begins with.
[[nodiscard]] std::size_t parameterNameLength(std::string_view text);

} // namespace twinlane::openscenario
