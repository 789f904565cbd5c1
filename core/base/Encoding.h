#pragma once

#include "core/base/Files.h"

#include <string>
#include <string_view>

namespace twinlane {

/// How a file stores its text.
struct Encoding {
    std::string charset = "UTF-8"; ///< A name that iconv knows.
    std::string byteOrderMark;
};

struct DecodedText {
    std::string text; ///< UTF-8, with the file's own line ends.
    Encoding encoding;
};

/// Decodes so that encodeText() gives back the very same bytes. The byte-order mark decides, then the bytes'
/// pattern for UTF-16, then the charset that the file declares, then UTF-8, and last Windows-1252.
/// Throws Refusal for broken UTF-16 or UTF-32.
[[nodiscard]] DecodedText decodeText(std::string bytes, const Path &path,
                                     std::string_view declaredCharset = {});

/// A character that the charset lacks becomes an XML character reference.
[[nodiscard]] std::string encodeText(std::string_view text, const Encoding &encoding);

[[nodiscard]] bool isValidUtf8(std::string_view bytes);

} // namespace twinlane
