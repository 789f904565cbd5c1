#pragma once

#include "core/roadwork/Alignment.h"
#include "core/roadwork/Draft.h"

namespace twinlane::roadwork {

// Edits of whole roads and junctions, whoever made them. Those that return roads give what the edited ones
// have become. All throw Refusal if the result cannot be built.

/// Some of a map's roads and junctions. A connecting road stands for its junction.
struct Pieces {
    std::vector<std::string> roads;
    std::vector<std::string> junctions;
};

/// A junction goes along if all its arms do. One that is only chosen itself takes the ends of its arms along.
/// A road that leaves a junction behind is laid anew where it arrives.
std::vector<std::string> move(Draft &draft, const Pieces &pieces, Vec2 by);
/// Gives the road these corners in place of its alignmentOf(). Only the bends near those that differ change.
std::vector<std::string> reshape(Draft &draft, const std::string &road, const std::vector<Corner> &corners);
void erase(Draft &draft, const Pieces &pieces);
std::vector<std::string> split(Draft &draft, const std::string &road, double s);
/// Makes one road of those that are linked end to end, or of two whose free ends are nearest.
std::string join(Draft &draft, const std::vector<std::string> &roads);
/// The road with those that carry it straight on, through junctions too.
[[nodiscard]] std::vector<std::string> streetOf(const Draft &draft, const std::string &road);

/// Moves a road's tree as it is.
void translate(Tree &road, Vec2 by);
/// The junctions of which every arm is among these roads.
[[nodiscard]] std::vector<std::string> junctionsWithin(const Draft &draft,
                                                       const std::vector<std::string> &roads);

} // namespace twinlane::roadwork
