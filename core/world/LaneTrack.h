#pragma once

#include "core/road/RoadNetwork.h"

#include <optional>
#include <vector>

namespace twinlane {

/// A place on the lane graph as a traveller sees it. Unlike a LanePlace's offset, `left` keeps its sign when
/// the next road's s runs the other way.
struct LaneTrack {
    LaneId lane;
    double s = 0.0;
    double left = 0.0; ///< From the lane's centre. It may reach into other lanes.
    End towards = End::Finish;
    double astray =
        0.0; ///< The part of `left` that comes from a lane having ended, and is yet to be driven off.

    /// One if the traveller goes along s, and minus one against it.
    [[nodiscard]] int sign() const { return towards == End::Finish ? 1 : -1; }
    [[nodiscard]] LaneTrack reversed() const { return {lane, s, -left, opposite(towards), -astray}; }
};

/// Where a track is in the world, and in which lane.
struct TrackPoint {
    Pose pose;
    LanePlace place; ///< In the lane that holds the point, which need not be the track's.
};

/// Faces the lane's driving direction. Nothing if the lane does not exist there.
[[nodiscard]] std::optional<LaneTrack> trackAt(const RoadNetwork &network, const LanePlace &place);
/// In the lane that holds t, facing its driving direction. Nothing on a road without lanes.
[[nodiscard]] std::optional<LaneTrack> trackAt(const RoadNetwork &network, RoadId road, double s, double t);
/// On the lane under the pose, facing the way that is nearer to its heading. Nothing off the road.
[[nodiscard]] std::optional<LaneTrack> trackUnder(const RoadNetwork &network, const Pose &pose,
                                                  bool knowsHeight);

/// The road's t.
[[nodiscard]] double lateralOf(const RoadNetwork &network, const LaneTrack &track);
/// Turned by `yaw` from the direction of travel along the lane.
[[nodiscard]] TrackPoint pointOf(const RoadNetwork &network, const LaneTrack &track, double yaw = 0.0);
/// The same point, counted from another lane of its section.
[[nodiscard]] LaneTrack measuredFrom(const RoadNetwork &network, const LaneTrack &track, LaneId lane);

enum class Along : std::uint8_t { OwnPath, ReferenceLine };

/// Moves the track forwards, or backwards for a negative distance, and drops the part of the route that it
/// leaves behind. Returns false if a dead end stopped it.
bool travel(const RoadNetwork &network, LaneTrack &track, double distance, Along along,
            std::vector<LaneId> &route);

} // namespace twinlane
