#include "core/twin/Corners.h"

#include "core/road/CrossSection.h"
#include "core/road/ObjectPlacement.h"

namespace twinlane::twin {

namespace {

void addCorners(std::vector<Vec3> &corners, const PlacedObject &object, ObjectType type)
{
    const bool isUpright =
        type == ObjectType::Pole || type == ObjectType::StreetLamp || type == ObjectType::Tree;
    if (isUpright || object.outlines.empty())
        corners.push_back(object.pose.position);
    if (isUpright)
        return;
    for (const PlacedOutline &outline : object.shapes())
        std::ranges::transform(outline.corners, std::back_inserter(corners), &PlacedCorner::foot);
}

void addBorders(std::vector<Vec3> &corners, const Road &road, End end)
{
    const LaneSection &section = end == End::Start ? road.sections.front() : road.sections.back();
    const CrossSection cut(road, section, road.sAt(end));
    corners.push_back(cut.point(cut.span(0).outer));
    for (const int side : {1, -1}) {
        for (const Lane &lane : section.sideOf(side))
            corners.push_back(cut.point(cut.span(lane.id).outer, cut.span(lane.id)));
    }
}

} // namespace

std::vector<Vec3> cornersOf(const RoadNetwork &network)
{
    std::vector<Vec3> corners;
    for (const Road &road : network.roads()) {
        for (const RoadObject &object : road.objects) {
            for (const PlacedObject &placed : placeObject(road, object))
                addCorners(corners, placed, object.type);
        }
        for (const Signal &signal : road.signals)
            corners.push_back(placeSignal(road, signal).position - Vec3{.z = signal.zOffset});
        for (const End end : {End::Start, End::Finish}) {
            if (road.junction.empty() && !road.sections.empty())
                addBorders(corners, road, end);
        }
    }
    return corners;
}

} // namespace twinlane::twin
