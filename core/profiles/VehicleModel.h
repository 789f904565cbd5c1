#pragma once

#include "core/profiles/Settings.h"
#include "core/scenario/Body.h"

namespace twinlane {

inline constexpr double gravity = 9.81;

/// A body with its drivetrain. Engine speeds are in rpm, and gears count from one.
struct VehicleModel {
    Body body;
    std::vector<double> gearRatios; ///< Never empty.
    double axleRatio = 1.0;
    double wheelRadius = 0.33;
    double maxTorque = 0.0;
    double minEngineSpeed = 0.0;
    double maxEngineSpeed = 0.0;
    double dragArea = 0.0; ///< The frontal area times the drag coefficient.
    double grip = 1.0;     ///< The tyres' factor on the road's friction.
    double steeringRatio = 15.0;

    /// Takes a catalog entry's properties, as openPASS names them. What they lack is made to suit the body.
    [[nodiscard]] static VehicleModel of(const Body &body, const Settings &properties = {});

    [[nodiscard]] int gears() const { return static_cast<int>(gearRatios.size()); }
    [[nodiscard]] double engineSpeed(double speed, int gear) const;
    /// Below the least engine speed the clutch slips, and above the greatest there is none.
    [[nodiscard]] double fullTorque(double speed, int gear) const;
    /// With the accelerator released. It is negative.
    [[nodiscard]] double dragTorque(double speed, int gear) const;
    /// The acceleration that one newton metre of the engine gives.
    [[nodiscard]] double accelerationPerTorque(int gear) const;
    /// The deceleration by rolling and by the air.
    [[nodiscard]] double resistance(double speed) const;
    /// In the best gear.
    [[nodiscard]] double fullAcceleration(double speed) const;
    [[nodiscard]] double fullBraking(double friction) const;
};

} // namespace twinlane
