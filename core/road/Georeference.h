#pragma once

#include "core/geo/System.h"

namespace twinlane {

/// How a map lies on the Earth, as its header says.
struct Georeference {
    std::string system; ///< A PROJ string, an EPSG code or WKT.
    Vec3 offset;        ///< A point of the map, turned by `heading` and moved by this, is in the system.
    double heading = 0.0;

    bool operator==(const Georeference &) const = default;
    [[nodiscard]] Vec2 toSystem(Vec2 inMap) const { return inMap.rotated(heading) + offset.xy(); }
    [[nodiscard]] Vec2 toMap(Vec2 inSystem) const { return (inSystem - offset.xy()).rotated(-heading); }
};

/// The way between WGS 84 and a map's frame. It never uses the network.
class MapProjection
{
public:
    explicit MapProjection(const Georeference &georeference)
        : m_georeference(georeference), m_system(georeference.system)
    {
    }

    [[nodiscard]] const Georeference &georeference() const { return m_georeference; }
    [[nodiscard]] const geo::System &system() const { return m_system; }
    /// A map is in metres, so degrees cannot be its frame.
    [[nodiscard]] bool isUsable() const { return m_system && !m_system.isGeographic(); }

    /// In degrees. Nothing if the georeference is unusable, or the place is outside its range.
    [[nodiscard]] std::optional<Vec2> toMap(double latitude, double longitude) const;
    /// Longitude and latitude.
    [[nodiscard]] std::optional<Vec2> toGeodetic(Vec2 inMap) const;

private:
    Georeference m_georeference;
    geo::System m_system;
};

} // namespace twinlane
