#pragma once

#include "core/calibration/Trial.h"
#include "core/robot/Chassis.h"

namespace twinlane::calibration {

/// All that decides how a simulated robot follows its commands, straight ahead on level ground.
struct Twin {
    std::string name;
    std::string profile;
    Chassis chassis;
    double step = 0.01;
    double controlPeriod = 0.05;
    double friction = 1.0;

    /// The mean time for which a command waits for the next control cycle. It may be from none to twice that.
    [[nodiscard]] double meanWait() const;
    /// Its speed under these commands.
    [[nodiscard]] Series drive(std::span<const Reading> commands, Reading start, double until) const;
    [[nodiscard]] Series drive(const Trial &trial) const;
    /// How far it goes from the stop's order on, if no other follows. `speeds` is what drive() gave.
    /// Infinite if it rolls on for minutes.
    [[nodiscard]] double stoppingDistance(const Trial &trial, const Stop &stop, const Series &speeds) const;
};

} // namespace twinlane::calibration
