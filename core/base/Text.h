#pragma once

#include <optional>
#include <string>
#include <string_view>

// Text is UTF-8 throughout. Nothing here depends on the C locale.

namespace twinlane {

[[nodiscard]] constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string asciiLowercase(std::string_view text);

/// The number of line ends in the text, be they LF, CRLF or CR.
[[nodiscard]] int countLineEnds(std::string_view text);

/// Reads a whole token as a finite number. Surrounding space and a plus sign are allowed.
[[nodiscard]] std::optional<double> parseFinite(std::string_view token);

/// As parseFinite(), and also takes a decimal comma and a typographic minus.
[[nodiscard]] std::optional<double> parseTypedNumber(std::string_view token);

/// The shortest text that reads back as exactly this number.
[[nodiscard]] std::string formatNumber(double value);

/// Rounded to at most this many decimals, without trailing zeros and never "-0".
[[nodiscard]] std::string formatRounded(double value, int decimals);

/// With exactly this many decimals, and never "-0.0".
[[nodiscard]] std::string formatFixed(double value, int decimals);

} // namespace twinlane
