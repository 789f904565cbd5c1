#include "core/traffic/Region.h"

#include "core/base/Overloaded.h"

namespace twinlane {

namespace {

constexpr double leastRadius = 1.75; ///< So that a point in a lane has the lane's middle within it.
constexpr double mostRadius = 5000.0;
constexpr double spotSpacing = 2.0;

Rectangle around(Vec2 center, Vec2 forward, double along, double across)
{
    return {center, forward, std::clamp(along, leastRadius, mostRadius),
            std::clamp(across, leastRadius, mostRadius)};
}

bool isOn(const RoadStretch &stretch, const LanePlace &place)
{
    return stretch.road == place.road && stretch.from <= place.s && place.s <= stretch.to
           && (stretch.lanes.empty() || std::ranges::count(stretch.lanes, place.lane) > 0);
}

} // namespace

Region::Region(const TrafficOrder &order, const World &world) : m_network(world.network)
{
    const auto circle = [&](double radius) {
        return around(order.places.front().pose.position.xy(), {1, 0}, radius, radius);
    };
    std::visit(Overloaded{
                   [](const TrafficStop &) {},
                   [&](const TrafficSink &sink) { m_bounds = circle(sink.radius); },
                   [&](const TrafficSource &source) {
                       m_bounds = circle(source.radius);
                       if (source.position.orientation)
                           m_facing = direction(order.places.front().pose.heading);
                   },
                   [&](const TrafficSwarm &swarm) {
                       const Pose &pose = world[swarm.center].pose;
                       const Vec2 forward = direction(pose.heading);
                       m_bounds = around(pose.position.xy() + forward * swarm.offset, forward,
                                         swarm.semiMajorAxis, swarm.semiMinorAxis);
                       m_holeCenter = pose.position.xy();
                       m_holeRadius = swarm.innerRadius;
                   },
                   [&](const TrafficArea &area) {
                       m_stretches = order.places.empty() ? &area.stretches : nullptr;
                       Bounds box;
                       for (const Placement &corner : order.places) {
                           m_polygon.push_back(corner.pose.position.xy());
                           box.include(corner.pose.position);
                       }
                       if (!m_stretches)
                           m_bounds = around(box.center().xy(), {1, 0}, box.size().x / 2, box.size().y / 2);
                   },
               },
               order.action->what);
}

bool Region::contains(Vec2 point, const LanePlace &place) const
{
    if (m_stretches)
        return std::ranges::any_of(*m_stretches,
                                   [&](const RoadStretch &stretch) { return isOn(stretch, place); });
    if (!m_polygon.empty())
        return isInPolygon(point);
    const Vec2 offset = point - m_bounds.center;
    return std::hypot(offset.dot(m_bounds.forward) / m_bounds.halfLength,
                      m_bounds.forward.cross(offset) / m_bounds.halfWidth)
           <= 1.0;
}

/// By the number of edges that a ray towards +x crosses.
bool Region::isInPolygon(Vec2 point) const
{
    bool isInside = false;
    Vec2 from = m_polygon.back();
    for (const Vec2 to : m_polygon) {
        if ((from.y > point.y) != (to.y > point.y)
            && point.x < std::lerp(from.x, to.x, (point.y - from.y) / (to.y - from.y)))
            isInside = !isInside;
        from = to;
    }
    return isInside;
}

std::vector<Region::Spot> Region::spots(const Streets &streets) const
{
    if (m_stretches)
        return spotsOnStretches(streets);
    std::vector<Spot> found;
    for (const BandPiece *piece : streets.bands.near(m_bounds)) {
        const Corridor &corridor = streets[piece->corridor];
        if ((corridor.kind != CorridorKind::Lane && corridor.kind != CorridorKind::Sidewalk)
            || (m_facing && m_facing->dot(piece->narrow.forward) < 0.0))
            continue;
        const Distance middle = (piece->stretch.from + piece->stretch.to) / 2;
        for (Distance offset = piece->stretch.from; offset < piece->stretch.to;
             offset += toDistance(spotSpacing)) {
            const Vec2 point = piece->narrow.center + piece->narrow.forward * toMetres(offset - middle);
            if (contains(point, {}) && (point - m_holeCenter).length() >= m_holeRadius)
                found.push_back({{piece->corridor, offset}, piece->narrow.forward});
        }
    }
    return found;
}

std::vector<Region::Spot> Region::spotsOnStretches(const Streets &streets) const
{
    std::vector<Spot> found;
    for (const RoadStretch &stretch : *m_stretches) {
        const int count = static_cast<int>((stretch.to - stretch.from) / spotSpacing);
        for (int i = 0; i <= count; ++i) {
            const double s = stretch.from + i * spotSpacing;
            const LaneSection &section = m_network->road(stretch.road).sectionAt(s);
            for (int lane = -static_cast<int>(section.right.size());
                 lane <= static_cast<int>(section.left.size()); ++lane) {
                const LanePlace place{stretch.road, lane, s};
                const CorridorPlace onStreets =
                    lane != 0 && isOn(stretch, place) ? streets.find(*m_network, place) : CorridorPlace();
                if (onStreets.corridor)
                    found.push_back({onStreets});
            }
        }
    }
    return found;
}

} // namespace twinlane
