#pragma once

#include "core/roadwork/Chain.h"

#include <functional>

namespace twinlane::roadwork {

// Cutting, joining and stretching the tree of one road, with all that is placed along it. Links are left as
// they are. Each `road` is the model of the tree beside it.

/// The <geometry> elements for [from, to], counted from `from`. A cubic that is cut becomes spirals.
[[nodiscard]] std::vector<Tree> geometryBetween(const Tree &tree, const Road &road, double from, double to);
/// Sets the length too.
void setGeometry(Tree &tree, std::vector<Tree> records);

/// The part [from, to], as a road of its own with the same id.
[[nodiscard]] Tree slice(Tree tree, const Road &road, double from, double to);
/// A road along the chain with the cross-section that this one has at an end, without its furniture.
[[nodiscard]] Tree continuation(const Tree &tree, const Road &road, End end, const Chain &chain);
/// Their lanes must be linked as those of two sections. Records that only go on across the joint become one,
/// and with `mergesSections` so do equal sections.
void append(Tree &first, Tree second, bool mergesSections = true);
/// Moves all but the geometry to the s that a rising function gives.
void stretch(Tree &tree, const std::function<double(double)> &newS);
/// The same road from its other end. Links between its own sections are kept true.
[[nodiscard]] Tree reversed(Tree tree, const Road &road);

} // namespace twinlane::roadwork
