#pragma once

#include "core/roadwork/Draft.h"

namespace twinlane::roadwork {

// Edits of lanes. Each holds for the lane all along its road, keeps the seams to linked roads closed, and
// leaves the junctions that it affects unsettled.

struct LaneRef {
    std::string road;
    std::size_t section = 0;
    int lane = 0;

    bool operator==(const LaneRef &) const = default;
};

/// The lane in each section that it runs through, in order.
[[nodiscard]] std::vector<LaneRef> runOf(const Road &road, const LaneRef &lane);
/// Its greatest width along its run.
[[nodiscard]] double widthOf(const Road &road, const LaneRef &lane);

/// A lane with nothing but a width, and a kerb if it is a sidewalk.
[[nodiscard]] Tree laneTree(int id, std::string_view type, double width);
[[nodiscard]] Tree markTree(std::string_view type);

/// Another like it, on its left (1) or right (-1) as seen along the road. Returns the new lane.
LaneRef addLane(Draft &draft, const LaneRef &beside, int side);
void removeLane(Draft &draft, const LaneRef &lane);
void setLaneType(Draft &draft, const LaneRef &lane, const std::string &type);
/// Tapers keep their shape. Where it meets a road or somebody else's junction it eases back to its old width,
/// so that nothing else has to change.
void setLaneWidth(Draft &draft, const LaneRef &lane, double width);
/// Narrows the lane to nothing at one end of its run, or opens it again if it is so already.
void toggleTaper(Draft &draft, const LaneRef &lane, End end);
/// An attribute of the markings on its outer border. The centre lane has some too.
void setMarking(Draft &draft, const LaneRef &lane, const std::string &attribute, const std::string &value);
/// In m/s. Nothing removes it.
void setLaneSpeed(Draft &draft, const LaneRef &lane, std::optional<double> speed);
void setRoadSpeed(Draft &draft, const std::string &road, std::optional<double> speed);

struct Pocket {
    bool isAcross = true;   ///< Or else at the kerb.
    bool isEntering = true; ///< Whether it is for the traffic that heads for this end.
    double length = 50.0;   ///< With its taper, as far as the road has room.
};

/// A further lane on the last stretch before an end. Returns it.
LaneRef addPocket(Draft &draft, const RoadEnd &end, const Pocket &pocket);

} // namespace twinlane::roadwork
