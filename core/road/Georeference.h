#pragma once

#include "core/base/Geometry.h"

#include <memory>
#include <optional>
#include <string>

namespace twinlane {

/// How a map lies on the Earth, as its header says.
struct Georeference {
    std::string system; ///< A PROJ string, an EPSG code or WKT.
    Vec3 offset;        ///< A point of the map, turned by `heading` and moved by this, is in the system.
    double heading = 0.0;
};

/// Takes WGS 84 to a map's frame. It never uses the network.
class MapProjection
{
public:
    explicit MapProjection(const Georeference &georeference);

    /// In degrees. Nothing if the georeference is unusable, or the place is outside its range.
    [[nodiscard]] std::optional<Vec2> toMap(double latitude, double longitude) const;

private:
    struct Transformation;

    Georeference m_georeference;
    std::shared_ptr<Transformation> m_transformation;
};

} // namespace twinlane
