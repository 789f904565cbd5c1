#pragma once

#include "core/streets/Streets.h"
#include "core/traffic/TrafficSettings.h"
#include "core/traffic/Trail.h"
#include "core/world/Agent.h"

// From schedules to the world.

namespace twinlane {

/// The point of an agent's way at a distance on its odometer.
[[nodiscard]] LinePoint pointOnWay(const Streets &streets, const Schedule &schedule, double distance);

/// The corridor and offset at a distance on the odometer.
[[nodiscard]] CorridorPlace placeOnWay(const Schedule &schedule, Distance distance);

struct Posture {
    Pose pose;
    LanePlace place;
    double speed = 0.0; ///< Negative when it backs out of a bay.
    double acceleration = 0.0;
    Indicator indicator = Indicator::Off;
    bool isParked = false;
};

/// A body lies between two points of its way, its front and its rear, so it cuts corners as a real one does.
[[nodiscard]] Posture postureAt(const RoadNetwork &network, const Streets &streets, const Trail &trail,
                                const Box &box, Time time);

} // namespace twinlane
