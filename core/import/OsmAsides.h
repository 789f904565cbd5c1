#pragma once

#include "core/import/OsmExtract.h"

#include <set>
#include <string>
#include <string_view>

namespace twinlane::import {

/// What editors and servers add to OpenStreetMap's XML, and libosmium passes over.
struct OsmAsides {
    /// JOSM keeps what the user has deleted, until it is uploaded. The letter is n, w or r, for the kind.
    std::set<std::pair<char, OsmId>> deleted;
    /// Overpass ends a well-formed file with this where it gave up half-way.
    std::string serverError;
};

/// Of malformed XML it reads the start.
[[nodiscard]] OsmAsides readOsmAsides(std::string_view xml);

} // namespace twinlane::import
