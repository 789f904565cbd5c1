#pragma once
#include "core/base/Geometry.h"

namespace twinlane {

/// A robot's velocity, or the wish for one.
struct Twist {
    double linear = 0.0;  ///< Forwards, in m/s.
    double angular = 0.0; ///< To the left, in rad/s.

    bool operator==(const Twist &) const = default;

    /// The pose after this long, on a plane.
    [[nodiscard]] Pose carry(Pose pose, double seconds) const
    {
        const double turn = angular * seconds;
        const double chord =
            linear * seconds * (std::abs(turn) < 1e-6 ? 1.0 : std::sin(turn / 2) / (turn / 2));
        pose.position = pose.position + withZ(direction(pose.heading + turn / 2) * chord, 0.0);
        pose.heading += turn;
        return pose;
    }
};

} // namespace twinlane
