#pragma once

#include "core/roadwork/Reshaping.h"

namespace twinlane::roadwork {

/// An OpenDRIVE file of these roads, with the junctions that lie wholly among them and their controllers.
/// Empty if there is nothing to copy.
[[nodiscard]] std::string copyPieces(const Draft &draft, const Pieces &pieces);
/// Adds all of another map under new ids, moved by this much, and lays its roads. Returns those.
std::vector<std::string> paste(Draft &draft, const xml::Element &map, Vec2 by);

} // namespace twinlane::roadwork
