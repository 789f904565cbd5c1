#pragma once

#include "core/base/Geometry.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace twinlane {

enum class AgentKind : std::uint8_t {
    Car,
    Van,
    Truck,
    Bus,
    Motorbike,
    Bicycle,
    Trailer,
    Tram,
    Train,
    Robot,
    Pedestrian,
    Wheelchair,
    Animal,
    Object,
};

[[nodiscard]] constexpr bool isVehicle(AgentKind kind)
{
    return kind < AgentKind::Pedestrian;
}

/// The word for the kind in traces: "car", "truck", "pedestrian" and so on.
[[nodiscard]] std::string_view nameOf(AgentKind kind);

/// A bounding box in its owner's frame: x forward, y left, z up from the reference point.
struct Box {
    Vec3 center;
    double length = 0.0;
    double width = 0.0;
    double height = 0.0;

    bool operator==(const Box &) const = default;

    [[nodiscard]] Bounds bounds() const
    {
        const Vec3 half{length / 2, width / 2, height / 2};
        return {center - half, center + half};
    }
};

struct Performance {
    double maxSpeed = infinity;
    double maxAcceleration = infinity;
    double maxDeceleration = infinity;
    double maxAccelerationRate = infinity; ///< How fast the acceleration may rise, in m/s³.
    double maxDecelerationRate = infinity; ///< And how fast it may fall.
};

/// What an agent is, as opposed to where it is. A vehicle's reference point is its rear axle, on the ground.
struct Body {
    AgentKind kind = AgentKind::Car;
    Box box;
    Performance performance;
    double mass = 1500.0;
    double wheelbase = 2.7;
    double maxSteering = 0.6; ///< Of the front wheels.
    /// How far ahead of the reference point it tows, and is towed.
    std::optional<double> hitch;
    std::optional<double> coupler;
};

} // namespace twinlane
