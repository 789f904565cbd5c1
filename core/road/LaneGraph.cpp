#include "core/road/LaneGraph.h"

#include "core/road/CrossSection.h"

namespace twinlane {

bool LaneNode::leadsTo(End end) const
{
    const bool twoWay = lane->direction == LaneDirection::Both || lane->type == LaneType::Bidirectional
                        || lane->type == LaneType::Sidewalk;
    return twoWay || road->runsAlongS(*lane) == (end == End::Finish);
}

LaneGraph::LaneGraph(const SharedList<Road> &roads, const SharedList<Junction> &junctions,
                     const RoadTable &roadsById)
    : m_roads(roads), m_firstNodes(roads.size())
{
    for (std::size_t i = 0; i < roads.size(); ++i) {
        for (const LaneSection &section : roads[i].sections) {
            m_firstNodes[i].push_back(m_nodes.size());
            for (const int side : {1, -1}) {
                for (const Lane &lane : section.sideOf(side))
                    m_nodes.push_back({RoadId(i), &roads[i], &section, &lane});
            }
        }
    }

    const std::vector<std::pair<SectionEnd, SectionEnd>> touching = touchingSections(roadsById);
    for (const auto &[from, to] : touching)
        joinStatedLinks(from, to);
    for (const Junction &junction : junctions) {
        for (const Connection &connection : junction.connections)
            joinConnection(junction, connection, roadsById);
    }
    for (const auto &[from, to] : touching)
        joinUnlinked(from, to);
}

LaneId LaneGraph::find(RoadId road, std::size_t section, int laneId) const
{
    const LaneSection &lanes = m_roads[road.index()].sections[section];
    const Lane *lane = lanes.lane(laneId);
    if (!lane || laneId == 0)
        return {};
    const std::size_t first = m_firstNodes[road.index()][section] + (laneId > 0 ? 0 : lanes.left.size());
    return LaneId(first + static_cast<std::size_t>(lane - lanes.sideOf(laneId).data()));
}

LaneId LaneGraph::find(const LanePlace &place) const
{
    const Road &road = m_roads[place.road.index()];
    const LaneId lane = find(place.road, road.sectionIndexAt(place.s), place.lane);
    // The margin is the precision to which places are printed.
    return lane ? lane : find(place.road, road.sectionIndexAt(place.s - 1e-4), place.lane);
}

LaneId LaneGraph::beside(LaneId id, int by) const
{
    const LaneNode &node = (*this)[id];
    return find(node.roadId, static_cast<std::size_t>(node.section - node.road->sections.data()),
                shiftedLaneId(node.lane->id, by));
}

SectionEnd LaneGraph::endOf(RoadId road, End end) const
{
    return {road, end == End::Start ? 0 : m_roads[road.index()].sections.size() - 1, end};
}

End LaneGraph::nearerEnd(RoadId road, const SectionEnd &to) const
{
    const auto positionOf = [this](RoadId id, End end) {
        return m_roads[id.index()].referenceAt(m_roads[id.index()].sAt(end)).position;
    };
    const auto distance = [&](End end) {
        return (positionOf(road, end) - positionOf(to.road, to.end)).length();
    };
    return distance(End::Start) <= distance(End::Finish) ? End::Start : End::Finish;
}

Vec3 LaneGraph::centerAt(const LaneEnd &end) const
{
    const LaneNode &node = (*this)[end.lane];
    const CrossSection cut(*node.road, *node.section, node.section->sAt(end.end));
    return cut.planePoint(cut.span(node.lane->id).center());
}

std::vector<LaneId> LaneGraph::lanesOf(const SectionEnd &at) const
{
    const LaneSection &section = m_roads[at.road.index()].sections[at.section];
    std::vector<LaneId> lanes(section.left.size() + section.right.size());
    for (std::size_t i = 0; i < lanes.size(); ++i)
        lanes[i] = LaneId(m_firstNodes[at.road.index()][at.section] + i);
    return lanes;
}

std::vector<std::pair<SectionEnd, SectionEnd>> LaneGraph::touchingSections(const RoadTable &roadsById) const
{
    std::vector<std::pair<SectionEnd, SectionEnd>> pairs;
    for (std::size_t i = 0; i < m_roads.size(); ++i) {
        const RoadId id(i);
        for (std::size_t section = 1; section < m_roads[i].sections.size(); ++section) {
            const SectionEnd before{id, section - 1, End::Finish};
            const SectionEnd after{id, section, End::Start};
            pairs.emplace_back(before, after);
            pairs.emplace_back(after, before);
        }
        for (const End end : {End::Start, End::Finish}) {
            const RoadLink &link = m_roads[i].linkAt(end);
            const auto other = roadsById.find(link.id);
            if (link.kind != RoadLink::Kind::Road || other == roadsById.end())
                continue;
            const SectionEnd own = endOf(id, end);
            pairs.emplace_back(
                own, endOf(other->second, link.contact ? *link.contact : nearerEnd(other->second, own)));
        }
    }
    return pairs;
}

void LaneGraph::joinStatedLinks(const SectionEnd &from, const SectionEnd &to)
{
    for (const LaneId id : lanesOf(from)) {
        for (const int linked : (*this)[id].lane->linksAt(from.end))
            join({id, from.end}, {find(to.road, to.section, linked), to.end});
    }
}

void LaneGraph::joinUnlinked(const SectionEnd &from, const SectionEnd &to)
{
    constexpr double meetingDistance = 0.3;
    for (const LaneId id : lanesOf(from)) {
        if (!(*this)[id].joinsAt(from.end).empty() || (*this)[id].lane->type == LaneType::None)
            continue;
        for (const LaneId other : lanesOf(to)) {
            const LaneNode &candidate = (*this)[other];
            // Several connecting roads may leave one lane; elsewhere a taken lane stays as the file has it.
            const bool isFree = candidate.joinsAt(to.end).empty() || !(*this)[id].road->junction.empty();
            if (isFree && candidate.lane->type == (*this)[id].lane->type
                && (centerAt({id, from.end}) - centerAt({other, to.end})).length() < meetingDistance) {
                join({id, from.end}, {other, to.end});
                break;
            }
        }
    }
}

void LaneGraph::joinConnection(const Junction &junction, const Connection &connection,
                               const RoadTable &roadsById)
{
    const auto incoming = roadsById.find(connection.incomingRoad);
    const auto entered = roadsById.find(connection.enteredRoad);
    if (incoming == roadsById.end() || entered == roadsById.end())
        return;
    const auto endsHere = [&](End end) {
        const RoadLink &link = m_roads[incoming->second.index()].linkAt(end);
        return link.kind == RoadLink::Kind::Junction && link.id == junction.id;
    };
    End incomingEnd = endsHere(End::Start) ? End::Start : End::Finish;
    const SectionEnd to =
        endOf(entered->second, connection.contact
                                   ? *connection.contact
                                   : nearerEnd(entered->second, endOf(incoming->second, incomingEnd)));
    if (endsHere(End::Start) == endsHere(End::Finish)) // A loop, or a road that does not name its junction.
        incomingEnd = nearerEnd(incoming->second, to);

    const SectionEnd from = endOf(incoming->second, incomingEnd);
    for (const LaneLink &link : connection.laneLinks)
        join({find(from.road, from.section, link.from), from.end},
             {find(to.road, to.section, link.to), to.end});
}

void LaneGraph::join(const LaneEnd &a, const LaneEnd &b)
{
    if (!a.lane || !b.lane || a == b || std::ranges::count((*this)[a.lane].joinsAt(a.end), b) > 0)
        return;
    m_nodes[a.lane.index()].joins.at(static_cast<std::size_t>(a.end)).push_back(b);
    m_nodes[b.lane.index()].joins.at(static_cast<std::size_t>(b.end)).push_back(a);
}

} // namespace twinlane
