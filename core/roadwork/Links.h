#pragma once

#include "core/roadwork/Draft.h"

#include <functional>

namespace twinlane::roadwork {

// What a road's ends lead to, as both sides state it.

[[nodiscard]] std::vector<int> laneLinksOf(const Tree &lane, End end);
void setLaneLinks(Tree &lane, End end, const std::vector<int> &ids);
/// Gives the links at one end of a section's lanes the ids that the function says. Zero removes one.
void mapLaneLinks(Tree &section, End end, const std::function<int(int)> &newId);
/// Links each lane at this end to the one of its own id, unless it has no width there.
void linkLanesStraightOn(Tree &road, End end);

void setLink(Tree &road, End end, const RoadLink &link);
[[nodiscard]] inline RoadLink linkTo(const RoadEnd &end)
{
    return {RoadLink::Kind::Road, end.road, end.end};
}

/// The end of the road that this end names, if there is one.
[[nodiscard]] std::optional<RoadEnd> neighbourAt(const Draft &draft, const RoadEnd &end);
/// Empty unless this end names a junction that there is.
[[nodiscard]] std::string junctionAt(const Draft &draft, const RoadEnd &end);
[[nodiscard]] bool isFree(const Draft &draft, const RoadEnd &end);

/// Sets the road's link at this end and removes those of its lanes. The other side is left as it is.
void relink(Draft &draft, const RoadEnd &end, const RoadLink &link);
/// Makes what lies beyond `from` name `to` instead, with its lanes under these ids. Call it while `from`
/// still has its link.
void redirect(Draft &draft, const RoadEnd &from, const RoadEnd &to,
              const std::function<int(int)> &newLaneId = std::identity());
/// Frees the end on both sides. A junction that it leaves is unsettled.
void detach(Draft &draft, const RoadEnd &end);
/// Removes a junction's connecting road, and each mention of it there.
void removeConnector(Draft &draft, const std::string &id);
/// Removes the road, and notes that all places on it are gone. With `leavesStrays` its signs and objects
/// stay.
void removeRoad(Draft &draft, const std::string &id, bool leavesStrays = false);

} // namespace twinlane::roadwork
