#pragma once

#include "core/traffic/TrafficState.h"

// Where a newcomer may start, and how fast.

namespace twinlane {

/// Left free at a lane's start, where those who have not claimed it yet may stop.
inline constexpr Distance edgeMargin = toDistance(2.5);

[[nodiscard]] bool hasRoomToWalk(const Corridor &corridor, Distance offset);

/// Where a vehicle can start near a place: clear of junctions and of a fork behind, and with room for the
/// lane changes ahead.
[[nodiscard]] Stretch roomToStart(const TrafficState &state, CorridorPlace place, Gauge gauge);

/// The highest speed at which a newcomer can stop within the room.
[[nodiscard]] Speed speedToStopWithin(const Grip &grip, Distance room);

/// Cuts the schedules of those who come from behind, so that they can stop behind one who starts there at
/// this speed. It does nothing unless comfortable braking is enough for all.
void makeRoomAt(TrafficState &state, CorridorPlace rear, Speed speed);

} // namespace twinlane
