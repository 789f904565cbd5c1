#pragma once

#include "core/project/DocumentSet.h"

#include <optional>
#include <span>

namespace twinlane {

/// Where the file or folder that `file` names may be, the likeliest first: as written, in the search paths,
/// and last with other capitals or without space around it, as Windows would find it.
[[nodiscard]] std::vector<Path> placesToLook(const DocumentSet &documents, const Path &file,
                                             std::string_view written,
                                             std::span<const Path> searchPaths = {});

/// The first of those that is there.
[[nodiscard]] std::optional<Path> findNamed(const DocumentSet &documents, const Path &file,
                                            std::string_view written, std::span<const Path> searchPaths = {});

/// The road file that loading `file` would read, without reading it. Empty if there is none. Throws Refusal
/// if a file on the way is malformed.
[[nodiscard]] Path roadFileOf(const Path &file, DocumentSet documents);

} // namespace twinlane
