#pragma once

#include "core/road/LaneGraph.h"
#include "core/road/RouteStrategy.h"

#include <optional>
#include <span>

namespace twinlane {

struct Route {
    /// From the first place's lane to the last's. Each follows or flanks the one before.
    std::vector<LaneId> lanes;
    double length = 0.0; ///< Along the reference lines.
};

/// The shortest way with the traffic, changing lanes as little as it can. It keeps to carriageways and to
/// lanes of the types that it starts and ends on.
[[nodiscard]] std::optional<Route> shortestRoute(const LaneGraph &graph, const LanePlace &from,
                                                 const LanePlace &to);

/// The same, but the best by a strategy. The seed decides what is random.
[[nodiscard]] std::optional<Route> findRoute(const LaneGraph &graph, const LanePlace &from,
                                             const LanePlace &to, RouteStrategy strategy, std::uint64_t seed);

/// The end at which one enters the next lane on leaving by `exit`, or nothing at a dead end. At a fork it
/// takes the road that comes first among the `route` lanes, or else the straightest.
[[nodiscard]] std::optional<LaneEnd> onwardFrom(const LaneGraph &graph, const LaneEnd &exit,
                                                std::span<const LaneId> route = {});

} // namespace twinlane
