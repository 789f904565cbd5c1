#include "core/road/RoadNetwork.h"

#include "core/road/CrossSection.h"

namespace twinlane {

namespace {

RoadTable tableOf(const SharedList<Road> &roads)
{
    RoadTable table;
    for (std::size_t i = 0; i < roads.size(); ++i)
        table.emplace(roads[i].id, RoadId(i));
    return table;
}

} // namespace

RoadNetwork::RoadNetwork(RoadMap map) : m_map(std::move(map)), m_roadsById(tableOf(m_map.roads)) {}

RoadId RoadNetwork::findRoad(std::string_view id) const
{
    const auto found = m_roadsById.find(id);
    return found == m_roadsById.end() ? RoadId() : found->second;
}

std::optional<Pose> RoadNetwork::toWorld(const LanePlace &place) const
{
    const LaneId lane = lanes().find(place);
    if (!lane && place.lane != 0)
        return std::nullopt;
    const Road &onRoad = road(place.road);
    const CrossSection cut(onRoad, lane ? *lanes()[lane].section : onRoad.sectionAt(place.s), place.s);
    return cut.pose(cut.span(place.lane).center() + place.offset, 0.0);
}

} // namespace twinlane
