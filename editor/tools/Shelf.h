#pragma once

#include "core/authoring/Models.h"

#include <QString>

namespace twinlane {

/// A part of the palette, with a tool button of its own.
enum class Shelf : std::uint8_t { Vehicles, Pedestrians, Objects };

[[nodiscard]] Shelf shelfOf(const authoring::Model &model);

/// A built-in model's name in the user's language, or else the entry's own.
[[nodiscard]] QString titleOf(const authoring::Model &model);

} // namespace twinlane
