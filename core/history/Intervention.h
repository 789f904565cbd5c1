#pragma once

#include "core/base/Time.h"
#include "core/road/LanePlace.h"
#include "core/scenario/Body.h"
#include "core/scenario/Origin.h"

#include <variant>

// What the user does to agents in mid-run. Blockages and held signals are in the traffic's settings.

namespace twinlane {

struct SpeedOrder {
    std::optional<double> speed; ///< Nothing ends the order.

    bool operator==(const SpeedOrder &) const = default;
};

struct Entrance {
    AgentKind kind = AgentKind::Car;
    LanePlace place;
    double heading = 0.0; ///< From the lane's direction.
    double speed = 0.0;

    bool operator==(const Entrance &) const = default;
};

struct Exit {
    bool operator==(const Exit &) const = default;
};

/// Each is from -1 to 1.
struct DriverInputs {
    double pedal = 0.0;    ///< Negative brakes.
    double steering = 0.0; ///< Positive is to the left.

    bool operator==(const DriverInputs &) const = default;
};

struct WheelOrder {
    std::optional<DriverInputs> inputs; ///< Nothing lets go of the wheel.

    bool operator==(const WheelOrder &) const = default;
};

/// One instant's. An element of the project file that lasts makes several.
struct Intervention {
    using Deed = std::variant<SpeedOrder, Entrance, Exit, WheelOrder>;

    Time time{};
    std::string agent; ///< Its name.
    Deed deed;
    Origin origin;

    [[nodiscard]] bool doesTheSameAs(const Intervention &other) const
    {
        return time == other.time && agent == other.agent && deed == other.deed;
    }
};

/// A time that the user has marked. No run depends on it.
struct Bookmark {
    Time time{};
    std::string name;
    Origin origin;
};

} // namespace twinlane
