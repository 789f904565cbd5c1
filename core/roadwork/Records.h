#pragma once

#include "core/road/Road.h"
#include "core/xml/Tree.h"

namespace twinlane::roadwork {

// The trees of OpenDRIVE's elements. Edits work on these rather than on the model, so that whatever the model
// does not know goes along.

using xml::Tree;

/// Places along a road that are closer than this are one.
inline constexpr double sliver = 1e-6;

/// With enough digits for a micrometre anywhere on Earth, and none of the noise beyond.
[[nodiscard]] std::string textOf(double value);
/// An equal value keeps its spelling.
void setNumber(Tree &tree, std::string_view attribute, double value);
[[nodiscard]] inline int idOf(const Tree &lane)
{
    return static_cast<int>(xml::numberOf(lane, "id"));
}
[[nodiscard]] inline const char *spellingOf(End end)
{
    return end == End::Start ? "start" : "end";
}

/// In the standard's order.
Tree &add(Tree &parent, Tree child);
/// The child of this name, which is added if there is none.
Tree &ensure(Tree &parent, std::string_view name);
/// Removes the children of this name that hold nothing.
void dropIfEmpty(Tree &parent, std::string_view name);

/// Twinlane's own notes, as <userData>. Empty if there is none.
[[nodiscard]] std::string_view noteOf(const Tree &tree, std::string_view key);
void setNote(Tree &tree, std::string_view key, std::string value);

/// Throws Refusal if any has lanes on a single side.
[[nodiscard]] std::vector<Tree *> sectionsOf(Tree &road);
[[nodiscard]] Tree &sectionAt(Tree &road, End end);
/// Without the centre lane.
[[nodiscard]] std::vector<Tree *> lanesOf(Tree &section);
/// Null if there is no such lane.
[[nodiscard]] Tree *laneIn(Tree &section, int id);
/// The objects, signals and the like.
[[nodiscard]] std::vector<Tree *> furnitureOf(Tree &road);

} // namespace twinlane::roadwork
