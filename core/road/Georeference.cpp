#include "core/road/Georeference.h"

namespace twinlane {

std::optional<Vec2> MapProjection::toMap(double latitude, double longitude) const
{
    const std::optional<Vec2> projected = m_system.fromGeodetic({longitude, latitude});
    return projected ? std::optional(m_georeference.toMap(*projected)) : std::nullopt;
}

std::optional<Vec2> MapProjection::toGeodetic(Vec2 inMap) const
{
    return m_system.toGeodetic(m_georeference.toSystem(inMap));
}

} // namespace twinlane
