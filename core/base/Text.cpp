#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace twinlane {

namespace {

/// Holds the largest double in fixed notation.
using NumberBuffer = std::array<char, 352>;

} // namespace

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string asciiLowercase(std::string_view text)
{
    std::string lower(text);
    for (char &c : lower) {
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

int countLineEnds(std::string_view text)
{
    int count = 0;
    for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1))
        ++count;
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
        count += static_cast<int>(at == 0 || text[at - 1] != '\r');
    return count;
}

std::optional<double> parseFinite(std::string_view token)
{
    token = trimmed(token);
    if (token.starts_with('+') && !token.starts_with("+-"))
        token.remove_prefix(1);
    double value = 0.0;
    const auto [stop, error] = std::from_chars(token.begin(), token.end(), value);
    if (error != std::errc{} || stop != token.end() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::optional<double> parseTypedNumber(std::string_view token)
{
    constexpr std::string_view minusSign = "\u2212";
    std::string plain(trimmed(token));
    if (plain.starts_with(minusSign))
        plain.replace(0, minusSign.size(), 1, '-');
    std::ranges::replace(plain, ',', '.');
    return parseFinite(plain);
}

std::string formatNumber(double value)
{
    NumberBuffer buffer;
    // Adding zero turns a negative zero into a plain one.
    return {buffer.begin(), std::to_chars(buffer.begin(), buffer.end(), value + 0.0).ptr};
}

std::string formatRounded(double value, int decimals)
{
    std::string text = formatFixed(value, decimals);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.'))
            text.pop_back();
    }
    return text;
}

std::string formatFixed(double value, int decimals)
{
    NumberBuffer buffer;
    std::string_view text(
        buffer.begin(),
        std::to_chars(buffer.begin(), buffer.end(), value, std::chars_format::fixed, decimals).ptr);
    if (text.starts_with('-') && text.find_first_not_of("-0.") == std::string_view::npos)
        text.remove_prefix(1);
    return std::string(text);
}

} // namespace twinlane
