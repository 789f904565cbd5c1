#include "core/agents/Stream.h"

namespace twinlane::agents {

int rankOf(const LaneGraph &graph, LaneId lane)
{
    const LaneNode &node = graph[lane];
    return static_cast<int>(
        std::ranges::count_if(node.section->sideOf(node.lane->id), [&](const Lane &other) {
            return other.carriesCars() && std::abs(other.id) > std::abs(node.lane->id);
        }));
}

std::vector<Stream> Stream::of(const RoadNetwork &network, const SpawnArea &area, bool isPoint)
{
    std::vector<RoadId> roads;
    for (const std::string &id : area.roads) {
        if (const RoadId road = network.findRoad(id))
            roads.push_back(road);
    }
    if (roads.empty())
        return {};
    const LaneGraph &graph = network.lanes();
    const Road &first = network.road(roads.front());
    const auto leadsOn = [&](const RoadLink &link) {
        return roads.size() > 1
               && (link.id == network.road(roads[1]).id || link.id == network.road(roads[1]).junction);
    };
    const End onward = leadsOn(first.predecessor) && !leadsOn(first.successor) ? End::Start : End::Finish;

    std::vector<Stream> streams;
    for (const End towards : {End::Finish, End::Start}) {
        const End walking = isPoint ? towards : onward;
        const double s = std::clamp(area.from.value_or(first.sAt(opposite(walking))), 0.0, first.length);
        for (const LaneId lane : graph.lanesOf({roads.front(), first.sectionIndexAt(s)})) {
            const Lane &own = *graph[lane].lane;
            if (!own.carriesCars() || first.runsAlongS(own) != (towards == End::Finish)
                || (!area.lanes.empty() && std::ranges::count(area.lanes, own.id) == 0))
                continue;
            Stream stream;
            stream.follow(graph, {lane, s, 0.0, walking}, roads, area);
            if (walking != towards) {
                std::ranges::reverse(stream.m_pieces);
                for (Piece &piece : stream.m_pieces)
                    piece = {piece.lane, piece.to, piece.from, opposite(piece.towards)};
            }
            stream.finish(graph);
            if (stream.m_length > 0.0)
                streams.push_back(std::move(stream));
        }
    }
    return streams;
}

void Stream::follow(const LaneGraph &graph, LaneTrack start, const std::vector<RoadId> &roads,
                    const SpawnArea &area)
{
    constexpr std::size_t mostPieces = 10'000;
    for (std::size_t road = 0; m_pieces.size() < mostPieces;) {
        const LaneNode &node = graph[start.lane];
        const double whole = std::abs(node.section->sAt(start.towards) - start.s);
        double room = std::min(whole, area.length.value_or(infinity) - m_length);
        if (area.to && road + 1 == roads.size())
            room = std::min(room, (*area.to - start.s) * start.sign());
        room = std::max(room, 0.0);
        m_pieces.push_back({start.lane, start.s, start.s + room * start.sign(), start.towards});
        m_length += room;
        const bool leavesRoad =
            node.section
            == (start.towards == End::Finish ? &node.road->sections.back() : &node.road->sections.front());
        road += leavesRoad ? 1 : 0;
        const std::vector<LaneEnd> &joins = node.joinsAt(start.towards);
        const auto next = std::ranges::find_if(joins, [&](const LaneEnd &join) {
            return road < roads.size() && graph[join.lane].roadId == roads[road]
                   && graph[join.lane].lane->carriesCars();
        });
        if (room < whole || next == joins.end())
            return;
        start = {next->lane, graph[next->lane].section->sAt(next->end), 0.0, opposite(next->end)};
    }
}

void Stream::finish(const LaneGraph &graph)
{
    const auto isEdge = [&graph](const Piece &piece, double s, End end) {
        return graph[piece.lane].joinsAt(end).empty()
               && std::abs(graph[piece.lane].section->sAt(end) - s) < 1e-6;
    };
    m_rank = rankOf(graph, m_pieces.front().lane);
    m_laneId = graph[m_pieces.front().lane].lane->id;
    m_beginsAtEdge = isEdge(m_pieces.front(), m_pieces.front().from, opposite(m_pieces.front().towards));
    m_endsAtEdge = isEdge(m_pieces.back(), m_pieces.back().to, m_pieces.back().towards);
}

LaneTrack Stream::trackAt(double place) const
{
    auto piece = m_pieces.begin();
    for (; std::next(piece) != m_pieces.end() && place > std::abs(piece->to - piece->from); ++piece)
        place -= std::abs(piece->to - piece->from);
    return {piece->lane,
            piece->from
                + std::clamp(place, 0.0, std::abs(piece->to - piece->from))
                      * (piece->towards == End::Finish ? 1 : -1),
            0.0, piece->towards};
}

std::vector<Stream::Occupant> Stream::occupants(const World &world) const
{
    std::vector<Occupant> found;
    double begin = 0.0;
    for (const Piece &piece : m_pieces) {
        for (const Agent &agent : world.agents) {
            if (!agent.present || !agent.track || agent.track->lane != piece.lane)
                continue;
            const double place =
                begin + (agent.track->s - piece.from) * (piece.towards == End::Finish ? 1 : -1);
            const Bounds box = agent.body.box.bounds();
            found.push_back({place + box.min.x, place + box.max.x, agent.followsLane ? agent.speed : 0.0});
        }
        begin += std::abs(piece.to - piece.from);
    }
    std::ranges::stable_sort(found, {}, &Occupant::rear);
    return found;
}

} // namespace twinlane::agents
