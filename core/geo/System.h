#pragma once

#include "core/base/Geometry.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

// Coordinate systems, through PROJ. A definition is an EPSG code such as "EPSG:3067", "3067" or
// "EPSG:3067+3900", a PROJ string or WKT. East or longitude always comes first here. Geodetic coordinates are
// WGS 84's, in degrees.

namespace twinlane::geo {

inline constexpr const char *wgs84 = "EPSG:4326";

/// A system, and the way between it and geodetic coordinates. It and its copies serve one thread at a time.
class System
{
public:
    explicit System(const std::string &definition);

    /// Whether it is a system that lies somewhere on the Earth.
    explicit operator bool() const;
    [[nodiscard]] const std::string &name() const;
    [[nodiscard]] bool isGeographic() const;
    /// What its heights count from. Empty if it does not say.
    [[nodiscard]] const std::string &heightName() const;
    /// The unit of its heights, in metres.
    [[nodiscard]] double heightUnit() const;

    // These give nothing outside the system's range.
    [[nodiscard]] std::optional<Vec2> toGeodetic(Vec2 coordinates) const;
    [[nodiscard]] std::optional<Vec2> fromGeodetic(Vec2 geodetic) const;
    /// How far its zero height lies above the ellipsoid there. Nothing without the geoid grid that tells.
    [[nodiscard]] std::optional<double> zeroHeightAt(Vec2 geodetic) const;

private:
    struct Parts;

    std::shared_ptr<const Parts> m_parts;
};

/// Whether it is a PROJ string without a projection, as CARLA writes. It is taken for transverse Mercator.
[[nodiscard]] bool givesOnlyOrigin(const std::string &definition);
/// A transverse Mercator system that is true to scale at its origin.
[[nodiscard]] std::string localSystemAt(Vec2 geodetic);
/// A PROJ string for the same system with a unit that is `factor` times as long. Empty if there is none.
[[nodiscard]] std::string withUnitScaled(const std::string &definition, double factor);

} // namespace twinlane::geo
