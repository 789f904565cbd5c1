#pragma once

#include "core/robot/Twist.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// What travels on a bus. A stamp is in seconds on its publisher's clock.

namespace twinlane::bridge {

struct Odometry {
    double stamp = 0.0;
    std::string frame;
    std::string childFrame;
    Vec2 place;
    double yaw = 0.0;
    Twist twist;

    bool operator==(const Odometry &) const = default;
};

struct LaserScan {
    double stamp = 0.0;
    std::string frame;
    double angleMin = 0.0;
    double angleStep = 0.0;
    double rangeMin = 0.0;
    double rangeMax = 0.0;
    double period = 0.0;
    std::vector<float> ranges; ///< Infinity is no return.

    bool operator==(const LaserScan &) const = default;

    [[nodiscard]] double angleMax() const
    {
        return ranges.empty() ? angleMin : angleMin + angleStep * static_cast<double>(ranges.size() - 1);
    }
};

struct Fix {
    double stamp = 0.0;
    std::string frame;
    double latitude = 0.0; ///< In degrees. Not a number if there is no fix.
    double longitude = 0.0;
    double altitude = 0.0;
    double deviation = 0.0;

    bool operator==(const Fix &) const = default;
};

struct Clock {
    double time = 0.0;

    bool operator==(const Clock &) const = default;
};

/// Goes to the robot, which fills in its clock and sends it back.
struct Probe {
    double sent = 0.0;
    double robotTime = 0.0;
    double sequence = -1.0; ///< Of the command that it follows, or negative.

    bool operator==(const Probe &) const = default;
};

using Sample = std::variant<Twist, Odometry, LaserScan, Fix, Clock, Probe>;

/// In the order of Sample's alternatives.
enum class Kind : std::uint8_t { Twist, Odom, Scan, Fix, Clock, Probe };

inline constexpr std::array<std::string_view, 6> kindNames{"twist", "odom", "scan", "fix", "clock", "probe"};

[[nodiscard]] inline Kind kindOf(const Sample &sample)
{
    return static_cast<Kind>(sample.index());
}

/// Only those that can be relayed, which a probe cannot.
[[nodiscard]] inline std::optional<Kind> kindNamed(std::string_view name)
{
    const auto kind = static_cast<Kind>(std::ranges::find(kindNames, name) - kindNames.begin());
    return kind < Kind::Probe ? std::optional(kind) : std::nullopt;
}

} // namespace twinlane::bridge
