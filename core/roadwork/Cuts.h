#pragma once

#include "core/roadwork/Chain.h"
#include "core/roadwork/Draft.h"

namespace twinlane::roadwork {

// Changes of a road's extent that keep the map's links true, and note where the places on it have gone.

/// The reference line at an end, heading out of the road.
[[nodiscard]] CurvePoint outwardAt(const Road &road, End end);
/// The middle of the surface at an end.
[[nodiscard]] Vec3 middleAt(const Road &road, End end);

/// Returns the id of the part after s, which is linked to the part before.
std::string splitRoad(Draft &draft, const std::string &id, double s);
/// Begins a new lane section at s, unless one begins near there. Returns its index.
std::size_t splitSection(Draft &draft, const std::string &id, double s);
/// The road keeps its link there, but its lanes do not. What stood on the lost stretch becomes stray, except
/// for what serves a junction at that end.
void shorten(Draft &draft, const RoadEnd &end, double by);
/// The same the other way, along a chain that heads out of the road. `heights` is over the chain's own s.
void lengthen(Draft &draft, const RoadEnd &end, const Chain &chain, const Profile &heights);
/// Straight on, at the slope that it has.
void lengthen(Draft &draft, const RoadEnd &end, double by);
/// Puts the chain in place of [from, to]. What stands there keeps its share of the stretch.
void replaceGeometry(Draft &draft, const std::string &id, double from, double to, const Chain &chain);
/// Whether the end is linked to another road that does not lead back to this one.
[[nodiscard]] bool canJoin(const Draft &draft, const RoadEnd &end);
/// Makes the road beyond this end a part of this one.
void joinAt(Draft &draft, const RoadEnd &end);
/// The roads that hold what these held before the relocations from `since` on.
[[nodiscard]] std::vector<std::string> heirsOf(const Draft &draft, const std::vector<std::string> &ids,
                                               std::size_t since);

} // namespace twinlane::roadwork
