#pragma once

#include "core/calibration/Twin.h"

namespace twinlane::calibration {

/// A value of the drive that calibration may change.
struct Attribute {
    std::string_view name;
    std::string_view unit;
    double Chassis::*member;
};

inline constexpr std::array attributes{Attribute{"maxTorque", "N m", &Chassis::maxTorque},
                                       Attribute{"rollingResistance", "", &Chassis::rollingResistance},
                                       Attribute{"responseDelay", "s", &Chassis::responseDelay},
                                       Attribute{"maxSpeed", "m/s", &Chassis::maxSpeed},
                                       Attribute{"brakeTorque", "N m", &Chassis::brakeTorque}};

/// How a twin does under a trial's commands.
struct Showing {
    Chassis chassis;
    Series speeds;
    /// The root mean square, in m/s, over the readings at which the robot or either twin moves.
    double speedError = 0.0;
    std::vector<double> stoppingDistances; ///< For each of the trial's stops. Infinite if it rolls on.
};

struct Calibration {
    Twin twin; ///< As it was.
    Trial trial;
    Showing before;
    Showing after;
    /// The log's, and what it leaves open. An error means that the result should not be used.
    Problems problems;

    [[nodiscard]] bool isUsable() const { return problems.count(Severity::Error) == 0; }
    /// How far the fitted twin's stopping distance is off at worst, as a share of the real one.
    [[nodiscard]] double worstStopError() const;
};

/// Throws Cancelled.
[[nodiscard]] Calibration calibrate(const Twin &twin, Trial trial, const std::stop_token &cancel = {});

} // namespace twinlane::calibration
