#include "core/roadcheck/Inspection.h"

#include "core/base/Text.h"
#include "core/road/CrossSection.h"

namespace twinlane::roadcheck {

Inspection::Inspection(const xml::Element &root, const RoadNetwork &inspected) : network(inspected)
{
    for (const xml::Element &element : root.children("road"))
        m_roads.emplace(element.value("id"), element);
    for (const xml::Element &element : root.children("junction"))
        m_junctions.emplace(element.value("id"), element);
}

xml::Element Inspection::linkOf(const Road &road, End end) const
{
    const xml::Element link =
        elementOf(road).child("link").child(end == End::Start ? "predecessor" : "successor");
    return link ? link : elementOf(road);
}

xml::Element Inspection::elementOf(const Road &road, const LaneSection &section, int lane) const
{
    const xml::Element own = elementOf(road)
                                 .child("lanes")
                                 .children("laneSection")
                                 .at(static_cast<std::size_t>(&section - road.sections.data()));
    const xml::Element found =
        own.child(lane > 0 ? "left" : "right").child("lane", "id", std::to_string(lane));
    return found ? found : own;
}

const Road *Inspection::road(std::string_view id) const
{
    const RoadId found = network.findRoad(id);
    return found ? &network.road(found) : nullptr;
}

void Inspection::report(Severity severity, Message message, const xml::Element &element, Vec3 place,
                        std::vector<std::string> arguments)
{
    problems.add({severity, message, element.location(), std::move(arguments), place});
}

Vec3 placeOn(const Road &road, double s)
{
    return CrossSection(road, s).planePoint(0.0);
}

std::string metresText(double value)
{
    return formatRounded(value, 3);
}

Problems checkRoads(const xml::Element &root, const RoadNetwork &network)
{
    Inspection inspection(root, network);
    for (const Road &road : network.roads()) {
        checkGeometry(inspection, road);
        checkLanes(inspection, road);
        checkLaneLinks(inspection, road);
    }
    checkRoadLinks(inspection);
    for (const Junction &junction : network.map().junctions)
        checkJunction(inspection, junction);
    checkLaneGraph(inspection);
    return std::move(inspection.problems);
}

} // namespace twinlane::roadcheck
