#include "core/road/ObjectPlacement.h"

#include "core/road/CrossSection.h"

namespace twinlane {

namespace {

PlacedObject placeCopy(const Road &road, const RoadObject &object, double s, const ObjectExtent &extent)
{
    const CrossSection cut(road, s);
    PlacedObject copy{{cut.planePoint(extent.t) + Vec3{.z = extent.zOffset},
                       cut.reference().heading + object.hdg, object.pitch, object.roll},
                      extent};
    for (const ObjectOutline &outline : object.outlines) {
        PlacedOutline &placed = copy.outlines.emplace_back(PlacedOutline{.closed = outline.closed});
        for (const OutlineCorner &corner : outline.corners) {
            // Corners in road coordinates move along with each copy.
            const Vec3 foot = corner.local ? copy.pose.toWorld(corner.at)
                                           : CrossSection(road, corner.at.x + s - object.s)
                                                     .planePoint(corner.at.y + extent.t - object.extent.t)
                                                 + Vec3{.z = corner.at.z};
            placed.corners.push_back({corner.id, foot, corner.height});
        }
    }
    return copy;
}

} // namespace

PlacedOutline PlacedObject::footprint() const
{
    PlacedOutline box;
    for (const Vec2 corner : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}})
        box.corners.push_back({{},
                               pose.toWorld({corner.x * extent.length / 2, corner.y * extent.width / 2, 0.0}),
                               extent.height});
    return box;
}

std::vector<PlacedObject> placeObject(const Road &road, const RoadObject &object)
{
    if (object.repeats.empty())
        return {placeCopy(road, object, object.s, object.extent)};
    std::vector<PlacedObject> copies;
    for (const ObjectRepeat &repeat : object.repeats) {
        const double last = std::min(repeat.s + repeat.length, road.length) + 1e-6;
        for (std::size_t n = 0; repeat.distance > 0.0 && n < maxCopiesPerRepeat; ++n) {
            const double s = repeat.s + static_cast<double>(n) * repeat.distance;
            if (s > last)
                break;
            copies.push_back(placeCopy(road, object, s, repeat.extentAt(s)));
        }
    }
    return copies;
}

Pose placeSignal(const Road &road, const Signal &signal)
{
    const CrossSection cut(road, signal.s);
    const double facing = signal.orientation == Orientation::AgainstS ? 0.0 : pi;
    return {cut.planePoint(signal.t) + Vec3{.z = signal.zOffset},
            cut.reference().heading + facing + signal.hOffset};
}

} // namespace twinlane
