#pragma once

#include "core/robot/Scan.h"
#include "core/robot/Twist.h"

#include <memory>
#include <optional>

namespace twinlane {

/// Where a robot's wheels say that it is, counted from its start.
struct OdometryReading {
    Time time{};
    Vec2 place;
    double heading = 0.0;
    Twist twist;
};

struct GnssFix {
    Time time{};
    Vec3 place; ///< In the map's frame.
    double deviation = 0.0;
};

/// The latest of each of a robot's sensors.
struct Readouts {
    std::shared_ptr<const Scan> scan;
    std::optional<OdometryReading> odometry;
    std::optional<GnssFix> fix;
};

/// A lidar's guard over a robot's commands.
struct StopZone {
    double distance = 1.2; ///< From the lidar.
    double opening = pi / 2;

    /// Whether something is in the way of driving at this speed.
    [[nodiscard]] bool blocks(const Scan &scan, double speed) const
    {
        return speed != 0.0 && scan.nearest(speed > 0.0 ? 0.0 : pi, opening) < distance;
    }
};

} // namespace twinlane
