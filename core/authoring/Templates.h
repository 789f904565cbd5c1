#pragma once

#include "core/xml/Document.h"

namespace twinlane::authoring {

/// A new scenario at `path` after the pattern of a file in resources/templates. It is in OpenSCENARIO
/// 1.`minorVersion`, and needs no file but its road. `date` is in ISO 8601.
[[nodiscard]] xml::Document fromTemplate(const xml::Document &pattern, const Path &path, const Path &road,
                                         const std::string &date, int minorVersion);

} // namespace twinlane::authoring
