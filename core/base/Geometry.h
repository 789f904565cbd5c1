#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

// The world's frame is OpenDRIVE's: x east, y north, z up, in metres. Angles are in radians.

namespace twinlane {

inline constexpr double pi = std::numbers::pi;
inline constexpr double infinity = std::numeric_limits<double>::infinity();

struct Vec2 {
    double x = 0.0;
    double y = 0.0;

    bool operator==(const Vec2 &) const = default;
    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }

    [[nodiscard]] double dot(Vec2 other) const { return x * other.x + y * other.y; }
    [[nodiscard]] double cross(Vec2 other) const { return x * other.y - y * other.x; }
    [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }
    [[nodiscard]] double angle() const { return std::atan2(y, x); }
    /// Turned a quarter turn counter-clockwise.
    [[nodiscard]] Vec2 left() const { return {-y, x}; }
    [[nodiscard]] Vec2 rotated(double by) const { return *this * std::cos(by) + left() * std::sin(by); }
};

struct Vec3 {
    double x = 0.0;
    double y = 0.0;
    double z = 0.0;

    bool operator==(const Vec3 &) const = default;
    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vec3 operator*(Vec3 a, double factor) { return {a.x * factor, a.y * factor, a.z * factor}; }

    [[nodiscard]] Vec2 xy() const { return {x, y}; }
    [[nodiscard]] double dot(Vec3 other) const { return x * other.x + y * other.y + z * other.z; }
    [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }
};

[[nodiscard]] inline Vec3 withZ(Vec2 point, double z)
{
    return {point.x, point.y, z};
}

/// The unit vector of a heading.
[[nodiscard]] inline Vec2 direction(double heading)
{
    return {std::cos(heading), std::sin(heading)};
}

/// The same angle in [-pi, pi].
[[nodiscard]] inline double signedAngle(double angle)
{
    return std::remainder(angle, 2 * pi);
}

/// The same angle in [0, 2 pi).
[[nodiscard]] inline double positiveAngle(double angle)
{
    const double wrapped = angle - 2 * pi * std::floor(angle / (2 * pi));
    return wrapped < 2 * pi ? wrapped : 0.0;
}

/// Interpolates the short way round.
[[nodiscard]] inline double lerpAngle(double from, double to, double share)
{
    return from + signedAngle(to - from) * share;
}

[[nodiscard]] inline Vec3 lerp(Vec3 from, Vec3 to, double share)
{
    return from + (to - from) * share;
}

/// Heading about z, then pitch about the new y (positive is nose down), then roll about the new x.
struct Pose {
    Vec3 position;
    double heading = 0.0;
    double pitch = 0.0;
    double roll = 0.0;

    bool operator==(const Pose &) const = default;

    /// The world position of a point given as forward, left and up.
    [[nodiscard]] Vec3 toWorld(Vec3 local) const;
    [[nodiscard]] Vec3 toLocal(Vec3 world) const;
};

struct Ray {
    Vec3 origin;
    Vec3 direction; // Of unit length.

    [[nodiscard]] Vec3 at(double distance) const { return origin + direction * distance; }
};

/// An axis-aligned box, empty until a point is included.
struct Bounds {
    Vec3 min{infinity, infinity, infinity};
    Vec3 max{-infinity, -infinity, -infinity};

    [[nodiscard]] bool isEmpty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 center() const { return (min + max) * 0.5; }
    [[nodiscard]] Vec3 size() const { return max - min; }
    [[nodiscard]] Bounds grown(double margin) const;
    void include(Vec3 point);
    void include(const Bounds &other);

    /// How far along the ray it enters the box: zero from inside, infinity if it misses.
    [[nodiscard]] double distanceAlong(const Ray &ray) const;
};

} // namespace twinlane
