#pragma once

#include "core/scenario/Action.h"
#include "core/world/Agent.h"

namespace twinlane {

/// Roads further apart than this, along the roads between them, count as unconnected.
inline constexpr double maxRoadDistance = 2000.0;

/// How one track lies to another along the roads, seen in the first one's direction of travel.
struct RoadRelation {
    double ahead = 0.0;
    double left = 0.0;
    /// Whether the other's road has its s in the same sense as the first one's.
    bool sameSense = true;
};

[[nodiscard]] std::optional<RoadRelation> relate(const RoadNetwork &network, const LaneTrack &from,
                                                 const LaneTrack &to);

/// The id of the other agent's lane where it passes the track: lanes are numbered anew in each section.
/// Expects the other to be on a road.
[[nodiscard]] int laneIdBeside(const RoadNetwork &network, const LaneTrack &track, const Agent &other);

struct Separation {
    /// Positive ahead or to the left, and never negative if Euclidean. Zero where boxes overlap in freespace.
    double distance = 0.0;
    double closingSpeed = 0.0; ///< How fast its magnitude shrinks.
    bool isAhead = false;      ///< Whether the other's reference point is.
};

/// Nothing if either is absent, or if they are measured along roads that do not connect them. The lane and
/// the trajectory are `from`'s; without a trajectory, the road stands in for it.
[[nodiscard]] std::optional<Separation> measure(const RoadNetwork &network, const Agent &from,
                                                const Agent &to, const Metric &metric);

} // namespace twinlane
