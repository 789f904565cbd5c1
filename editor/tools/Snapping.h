#pragma once

#include "core/authoring/Spot.h"
#include "viewer/scene/Viewport.h"

namespace twinlane {

/// The centre of the nearest lane that suits the kind, or with `freely` the very point, counted from that
/// lane.
[[nodiscard]] std::optional<LanePlace> snapToLane(const RoadNetwork &network, Vec3 point, AgentKind kind,
                                                  bool freely);

/// The centre of the nearest lane that ambient vehicles drive on.
[[nodiscard]] std::optional<LanePlace> snapToTrafficLane(const RoadNetwork &network, Vec3 point);

/// To the centimetre. A hand is not more precise, and round numbers make a readable file.
[[nodiscard]] Vec3 roundedByHand(Vec3 point);

[[nodiscard]] Figure ghostAt(const RoadNetwork &network, const authoring::Spot &spot, const Body &body,
                             QColor color);
/// A preview of the body at this place, facing the lane's driving direction.
[[nodiscard]] Figure ghostAt(const RoadNetwork &network, const LanePlace &place, const Body &body,
                             QColor color);

} // namespace twinlane
