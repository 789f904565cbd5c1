#pragma once

#include "core/traffic/Posing.h"
#include "core/world/World.h"

namespace twinlane {

/// The ground that a scenario's traffic action is about, at one instant.
class Region
{
public:
    /// Where somebody could be put.
    struct Spot {
        CorridorPlace place;
        Vec2 forward;
    };

    Region(const TrafficOrder &order, const World &world);

    [[nodiscard]] bool contains(Vec2 point, const LanePlace &place) const;
    /// On lanes and sidewalks.
    [[nodiscard]] std::vector<Spot> spots(const Streets &streets) const;
    /// Covers all but stretches of road.
    [[nodiscard]] const Rectangle &bounds() const { return m_bounds; }

private:
    [[nodiscard]] bool isInPolygon(Vec2 point) const;
    [[nodiscard]] std::vector<Spot> spotsOnStretches(const Streets &streets) const;

    const RoadNetwork *m_network;
    Rectangle m_bounds; ///< Without a polygon or stretches, the region is the ellipse within it.
    std::vector<Vec2> m_polygon;
    const std::vector<RoadStretch> *m_stretches = nullptr;
    Vec2 m_holeCenter; ///< Nobody is put within its radius.
    double m_holeRadius = 0.0;
    std::optional<Vec2> m_facing; ///< Nobody is put to face away from it.
};

} // namespace twinlane
