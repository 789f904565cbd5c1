#pragma once

#include "core/base/Geometry.h"

#include <optional>
#include <string>
#include <vector>

namespace twinlane::geo {

/// A system in EPSG's register.
struct Entry {
    std::string code; ///< Such as "EPSG:3067".
    std::string name;
    std::string area;
    bool isProjected = false;
    bool isLocal = false; ///< Whether its area of use holds the place that was asked about.
};

/// Those that are current. Any that are meant for the geodetic place come first, the narrowest at the top.
[[nodiscard]] std::vector<Entry> registeredSystems(std::optional<Vec2> place);

/// The code of a system in which these coordinates, in either order, lie within `reach` metres of the
/// geodetic place. Empty if there is none. Several datums often share a projection, so it is only a guess.
[[nodiscard]] std::string guessSystem(Vec2 coordinates, Vec2 place, double reach);

} // namespace twinlane::geo
