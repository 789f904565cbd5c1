#pragma once

#include "core/project/DocumentSet.h"

#include <span>

namespace twinlane {

/// Where the file or folder that `file` names may be, the likeliest first: as written, in the search paths,
/// and last with other capitals or without space around it, as Windows would find it.
[[nodiscard]] std::vector<Path> placesToLook(const DocumentSet &documents, const Path &file,
                                             std::string_view written,
                                             std::span<const Path> searchPaths = {});

} // namespace twinlane
