#pragma once

#include "core/bridge/Samples.h"

// Samples as ROS messages and back. Both versions of ROS name these fields alike, so the messages are
// template parameters. Headers and ranges have other types in each, and are left to the caller.

namespace twinlane::rosapp {

struct Stamp {
    std::int32_t seconds = 0;
    std::uint32_t nanoseconds = 0;

    /// Within what both versions can hold.
    [[nodiscard]] static Stamp of(double time)
    {
        constexpr std::int64_t billion = 1'000'000'000;
        const double held =
            time > 0.0 ? std::min<double>(time, std::numeric_limits<std::int32_t>::max()) : 0.0;
        const std::int64_t count = std::llround(held * 1e9);
        return {static_cast<std::int32_t>(count / billion), static_cast<std::uint32_t>(count % billion)};
    }
};

void writeFields(const Twist &twist, auto &message)
{
    message.linear.x = twist.linear;
    message.angular.z = twist.angular;
}

void readFields(const auto &message, Twist &twist)
{
    twist = {message.linear.x, message.angular.z};
}

void writeFields(const bridge::Odometry &odom, auto &message)
{
    auto &pose = message.pose.pose;
    pose.position.x = odom.place.x;
    pose.position.y = odom.place.y;
    pose.orientation.z = std::sin(odom.yaw / 2);
    pose.orientation.w = std::cos(odom.yaw / 2);
    writeFields(odom.twist, message.twist.twist);
}

void readFields(const auto &message, bridge::Odometry &odom)
{
    const auto &q = message.pose.pose.orientation;
    odom.place = {message.pose.pose.position.x, message.pose.pose.position.y};
    odom.yaw = std::atan2(2 * (q.w * q.z + q.x * q.y), 1 - 2 * (q.y * q.y + q.z * q.z));
    readFields(message.twist.twist, odom.twist);
}

void writeFields(const bridge::LaserScan &scan, auto &message)
{
    message.angle_min = static_cast<float>(scan.angleMin);
    message.angle_max = static_cast<float>(scan.angleMax());
    message.angle_increment = static_cast<float>(scan.angleStep);
    message.scan_time = static_cast<float>(scan.period);
    message.range_min = static_cast<float>(scan.rangeMin);
    message.range_max = static_cast<float>(scan.rangeMax);
}

void readFields(const auto &message, bridge::LaserScan &scan)
{
    scan.angleMin = message.angle_min;
    scan.angleStep = message.angle_increment;
    scan.period = message.scan_time;
    scan.rangeMin = message.range_min;
    scan.rangeMax = message.range_max;
}

void writeFields(const bridge::Fix &fix, auto &message)
{
    constexpr std::uint16_t gps = 1;
    constexpr std::uint8_t diagonalKnown = 2;
    message.status.status = static_cast<std::int8_t>(std::isnan(fix.latitude) ? -1 : 0);
    message.status.service = gps;
    message.latitude = fix.latitude;
    message.longitude = fix.longitude;
    message.altitude = fix.altitude;
    if (std::isnan(fix.deviation))
        return;
    for (const std::size_t diagonal : {0, 4, 8})
        message.position_covariance[diagonal] = fix.deviation * fix.deviation;
    message.position_covariance_type = diagonalKnown;
}

void readFields(const auto &message, bridge::Fix &fix)
{
    fix.latitude = message.status.status < 0 ? std::nan("") : message.latitude;
    fix.longitude = message.longitude;
    fix.altitude = message.altitude;
    fix.deviation =
        message.position_covariance_type == 0 ? std::nan("") : std::sqrt(message.position_covariance[0]);
}

void writeFields(const bridge::Probe &probe, auto &vector)
{
    vector.x = probe.sent;
    vector.y = probe.robotTime;
    vector.z = probe.sequence;
}

void readFields(const auto &vector, bridge::Probe &probe)
{
    probe = {vector.x, vector.y, vector.z};
}

/// Calls the function with an empty sample of this kind, for its type.
void withSampleOf(bridge::Kind kind, const auto &function)
{
    using namespace bridge;
    const std::array<Sample, kindNames.size()> blanks{Twist(), Odometry(), LaserScan(),
                                                      Fix(),   Clock(),    Probe()};
    std::visit(function, blanks.at(static_cast<std::size_t>(kind)));
}

/// Among Sample's alternatives.
template <class Value, std::size_t From = 0>
consteval std::size_t indexOf()
{
    if constexpr (std::is_same_v<Value, std::variant_alternative_t<From, bridge::Sample>>)
        return From;
    else
        return indexOf<Value, From + 1>();
}

template <class Value>
concept Stamped = requires(Value value) { value.stamp; };

} // namespace twinlane::rosapp
