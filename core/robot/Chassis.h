#pragma once

namespace twinlane {

/// What a robot's speed depends on. Torques are the sums over all wheels.
struct Chassis {
    double mass = 50.0;
    double wheelRadius = 0.15;
    double maxSpeed = 1.5;
    /// At a standstill. It falls in a line, as a DC motor's does, to a fifth of that at the top speed.
    double maxTorque = 20.0;
    double rollingResistance = 0.03; ///< As a share of the weight.
    double brakeTorque = 0.0;        ///< Without any, the robot coasts.
    double responseDelay = 0.0;      ///< Seconds from a command to the wheels. The caller waits them out.

    bool operator==(const Chassis &) const = default;

    struct Terrain {
        double incline = 0.0; ///< Radians, positive if it rises ahead.
        double friction = 1.0;
    };

    /// The speed after `seconds`, as near to the wanted one as the forces allow. Negative is backwards.
    [[nodiscard]] double nextSpeed(double speed, double wanted, Terrain terrain, double seconds) const;
    /// Whether its wheels can lift it over an edge of this height.
    [[nodiscard]] bool climbs(double height, double friction) const;
};

} // namespace twinlane
