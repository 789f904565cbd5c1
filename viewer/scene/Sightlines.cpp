#include "viewer/scene/Sightlines.h"

#include "core/road/ObjectPlacement.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace twinlane {

namespace {

bool cuts(const PlacedCorner &from, const PlacedCorner &to, Vec3 place, Vec3 eye)
{
    const Vec2 sight = (eye - place).xy();
    const Vec2 wall = (to.foot - from.foot).xy();
    const Vec2 apart = (from.foot - place).xy();
    const double turn = sight.cross(wall);
    if (turn == 0.0)
        return false;
    const double onSight = apart.cross(wall) / turn;
    const double onWall = apart.cross(sight) / turn;
    return onSight > 0.0 && onSight < 1.0 && onWall >= 0.0 && onWall <= 1.0
           && lerp(place, eye, onSight).z
                  < std::lerp(from.foot.z + from.height, to.foot.z + to.height, onWall);
}

/// Those of the roads near the area. A building that is further from its road than this is missed.
std::vector<PlacedOutline> buildingsNear(const RoadNetwork &network, const Bounds &area)
{
    constexpr double reach = 100.0;
    const Bounds wide = area.grown(reach);
    std::vector<PlacedOutline> buildings;
    for (std::size_t i = 0; i < network.roads().size(); ++i) {
        const Road &road = network.roads()[i];
        const Bounds &own = network.index().bounds(RoadId(i));
        if (own.max.x < wide.min.x || own.min.x > wide.max.x || own.max.y < wide.min.y
            || own.min.y > wide.max.y)
            continue;
        for (const RoadObject &object : road.objects) {
            if (object.type != ObjectType::Building)
                continue;
            for (const PlacedObject &copy : placeObject(road, object))
                std::ranges::move(copy.shapes(), std::back_inserter(buildings));
        }
    }
    return buildings;
}

} // namespace

std::size_t hiddenAmong(const RoadNetwork &network, const Camera &camera, std::span<const Vec3> places)
{
    if (places.empty())
        return 0;
    Bounds area;
    for (const Vec3 place : places)
        area.include(place);
    const Vec3 eye = camera.pose().position;
    const std::vector<PlacedOutline> buildings = buildingsNear(network, area);
    return static_cast<std::size_t>(std::ranges::count_if(places, [&](Vec3 place) {
        return std::ranges::any_of(buildings, [&](const PlacedOutline &building) {
            const std::vector<PlacedCorner> &corners = building.corners;
            for (std::size_t i = building.closed ? 0 : 1; i < corners.size(); ++i) {
                if (cuts(corners[(i + corners.size() - 1) % corners.size()], corners[i], place, eye))
                    return true;
            }
            return false;
        });
    }));
}

void frameInSight(CameraRig &rig, const RoadNetwork &network, const std::vector<Vec3> &points,
                  std::span<const Vec3> places)
{
    constexpr double steepest = 1.3;  // Radians.
    constexpr QPointF upwards(0, 25); // Pixels of a drag.
    rig.frame(points);
    while (rig.mode() == CameraMode::Orbit && rig.camera().pitch < steepest
           && hiddenAmong(network, rig.camera(), places) > 0) {
        rig.orbit(upwards);
        rig.frame(points);
    }
}

} // namespace twinlane
