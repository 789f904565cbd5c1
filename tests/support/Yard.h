#pragma once

#include "tests/support/Stories.h"

namespace twinlane::test {

/// The robot "R", a cube of half a metre, on a straight road "1" of 200 m along x.
struct Yard {
    std::string drive = "<DifferentialDrive maxTorque='60' brakeTorque='60'/>";
    std::string parts = "<Lidar z='0.3'/><Odometry/>";
    std::string start = startOf("R", lanePosition(-1, 10), 0);
    std::string roads = road("1", 200, geometry("<line/>", 200));
    std::string moreEntities;
    std::string moreSettings; ///< In the project file, as is the next.
    std::string moreRobots;

    [[nodiscard]] Project load() const;
    /// With this command from the start.
    [[nodiscard]] History run(std::optional<Twist> command, double seconds) const;
};

std::string cube(const std::string &name, double size = 0.5);

} // namespace twinlane::test
