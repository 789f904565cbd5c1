#include "core/base/Encoding.h"

#include "core/base/Problem.h"
#include "core/base/Text.h"

#include <iconv.h>

#include <array>
#include <bit>
#include <cstring>
#include <memory>

namespace twinlane {

namespace {

using namespace std::string_view_literals;

/// Converts as much of `input` as it can, and leaves in it what it could not.
std::string convert(std::string_view &input, const std::string &from, const std::string &to)
{
    iconv_t opened = iconv_open(to.c_str(), from.c_str());
    if (std::bit_cast<std::intptr_t>(opened) == -1)
        return {};
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

    std::string output;
    std::array<char, 1 << 14> block{};
    char *source = const_cast<char *>(input.data()); // NOLINT(*-const-cast): iconv only reads it.
    std::size_t remaining = input.size();
    for (bool more = true; more;) {
        char *target = block.data();
        std::size_t room = block.size();
        const std::size_t result = iconv(converter.get(), &source, &remaining, &target, &room);
        more = result == static_cast<std::size_t>(-1) && errno == E2BIG;
        output.append(block.data(), target);
    }
    input.remove_prefix(input.size() - remaining);
    return output;
}

std::optional<std::string> decodeExactly(std::string_view bytes, const std::string &charset)
{
    std::string_view rest = bytes;
    std::string text = convert(rest, charset, "UTF-8");
    if (!rest.empty() || encodeText(text, {charset}) != bytes)
        return std::nullopt;
    return text;
}

std::optional<Encoding> wideEncodingOf(std::string_view bytes)
{
    for (const auto &[charset, mark] : {std::pair{"UTF-32LE", "\xFF\xFE\0\0"sv},
                                        {"UTF-32BE", "\0\0\xFE\xFF"sv},
                                        {"UTF-16LE", "\xFF\xFE"sv},
                                        {"UTF-16BE", "\xFE\xFF"sv}}) {
        if (bytes.starts_with(mark))
            return Encoding{charset, std::string(mark)};
    }
    if (bytes.size() >= 4 && (bytes[0] == 0) == (bytes[2] == 0) && (bytes[1] == 0) == (bytes[3] == 0)
        && (bytes[0] == 0) != (bytes[1] == 0))
        return Encoding{bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE"};
    return std::nullopt;
}

/// Removes the first character from the text and returns it, or leaves the text alone if it is malformed.
std::optional<char32_t> takeCharacter(std::string_view &text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    const auto ones = static_cast<std::size_t>(std::countl_one(lead));
    const std::size_t size = std::max<std::size_t>(ones, 1);
    if (ones == 1 || size > 4 || size > text.size())
        return std::nullopt;
    char32_t character = lead & (0x7FU >> ones);
    for (const char next : text.substr(1, size - 1)) {
        if ((next & 0xC0) != 0x80)
            return std::nullopt;
        character = character << 6U | static_cast<char32_t>(next & 0x3F);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    if (character < smallest.at(size) || character > 0x10FFFF || (character >= 0xD800 && character <= 0xDFFF))
        return std::nullopt;
    text.remove_prefix(size);
    return character;
}

} // namespace

DecodedText decodeText(std::string bytes, const Path &path, std::string_view declaredCharset)
{
    if (const std::optional<Encoding> wide = wideEncodingOf(bytes)) {
        if (auto text =
                decodeExactly(std::string_view(bytes).substr(wide->byteOrderMark.size()), wide->charset))
            return {std::move(*text), *wide};
        throw Refusal(Message("file.encoding", "the file is not valid %1 text; it may be cut short"),
                      {path.string()}, {wide->charset});
    }

    const std::string mark = bytes.starts_with("\xEF\xBB\xBF") ? bytes.substr(0, 3) : "";
    bytes.erase(0, mark.size());
    // Editors often re-save a file and leave its declaration, so a declared UTF is checked, not trusted.
    const std::string declared = asciiLowercase(declaredCharset);
    if (mark.empty() && !declared.empty() && !declared.starts_with("utf") && !declared.starts_with("ucs")) {
        if (auto text = decodeExactly(bytes, declared))
            return {std::move(*text), {declared}};
    }
    if (isValidUtf8(bytes))
        return {std::move(bytes), {"UTF-8", mark}};
    if (auto text = decodeExactly(bytes, "WINDOWS-1252"))
        return {std::move(*text), {"WINDOWS-1252", mark}};
    std::string_view all = bytes;
    return {convert(all, "ISO-8859-1", "UTF-8"), {"ISO-8859-1", mark}}; // Gives every byte a meaning.
}

std::string encodeText(std::string_view text, const Encoding &encoding)
{
    std::string bytes = encoding.byteOrderMark;
    if (encoding.charset == "UTF-8")
        return bytes.append(text);
    while (!text.empty()) {
        bytes += convert(text, "UTF-8", encoding.charset);
        if (text.empty())
            break;
        const std::optional<char32_t> lacking = takeCharacter(text);
        if (!lacking)
            text.remove_prefix(1);
        const std::string reference = "&#" + std::to_string(std::uint32_t{lacking.value_or(U'\uFFFD')}) + ';';
        std::string_view rest = reference;
        bytes += convert(rest, "UTF-8", encoding.charset);
    }
    return bytes;
}

bool isValidUtf8(std::string_view bytes)
{
    while (!bytes.empty()) {
        std::uint64_t eight = ~std::uint64_t{0};
        if (bytes.size() >= sizeof eight)
            std::memcpy(&eight, bytes.data(), sizeof eight);
        if ((eight & 0x8080808080808080U) == 0) // All ASCII, as nearly every file is.
            bytes.remove_prefix(sizeof eight);
        else if (!takeCharacter(bytes))
            return false;
    }
    return true;
}

} // namespace twinlane
