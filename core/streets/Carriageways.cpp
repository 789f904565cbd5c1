#include "core/base/Batches.h"
#include "core/road/CrossSection.h"
#include "core/streets/Survey.h"

#include <utility>

namespace twinlane::survey {

namespace {

constexpr double widestGap = 6.0; ///< Linked lanes that miss each other by more are not linked.

/// The usable part of one lane of one section, in one direction. Pieces are then chained into corridors.
struct Piece {
    LaneId lane;
    End towards = End::Finish;
    double from = 0.0;
    double to = 0.0;
    Centerline line;
    std::vector<std::size_t> next;
    std::vector<std::size_t> previous;
    bool isDropped = false;
};

bool isInJunction(const LaneNode &node)
{
    return !node.road->junction.empty();
}

bool carriesVehicles(const LaneNode &node)
{
    const auto isDriving = [](const Lane &lane) { return lane.type == LaneType::Driving; };
    // Between driving lanes, a bidirectional one is for waiting to turn. On its own it is a single track.
    if (node.lane->type == LaneType::Bidirectional)
        return std::ranges::none_of(node.section->left, isDriving)
               && std::ranges::none_of(node.section->right, isDriving);
    return node.lane->type == LaneType::Driving || node.lane->type == LaneType::Biking;
}

/// The longest range of s over which the lane is wide enough. A connector is taken whole or not at all.
std::optional<std::pair<double, double>> usableRange(const LaneNode &node)
{
    const double needed = node.lane->type == LaneType::Biking ? 0.8 : 2.2;
    const std::vector<Profile::Piece> &widths = node.lane->width.pieces;
    const bool isConstant = widths.size() == 1 && widths[0].cubic.b == 0.0 && widths[0].cubic.c == 0.0
                            && widths[0].cubic.d == 0.0;
    const int steps = isConstant ? 1 : 1 + static_cast<int>(node.length());
    std::optional<std::pair<double, double>> best;
    std::optional<double> begun;
    for (int step = 0; step <= steps; ++step) {
        const double s = std::lerp(node.section->s, node.section->end, 1.0 * step / steps);
        if (CrossSection(*node.road, *node.section, s).span(node.lane->id).width() < needed) {
            begun.reset();
            continue;
        }
        begun = begun.value_or(s);
        if (!best || s - *begun > best->second - best->first)
            best = {*begun, s};
    }
    return best && isInJunction(node) ? std::pair(node.section->s, node.section->end) : best;
}

class Layer
{
public:
    Layer(const RoadNetwork &network, Streets &streets)
        : m_network(network), m_graph(network.lanes()), m_streets(streets), m_piecesOfLane(m_graph.size())
    {
    }

    void lay()
    {
        m_pieces = gatherInBatches<Piece>(
            m_graph.size(), 64, [this](std::size_t i, auto &pieces) { addPieces(LaneId(i), pieces); });
        for (std::size_t i = 0; i < m_pieces.size(); ++i)
            m_piecesOfLane[m_pieces[i].lane.index()].push_back(i);
        for (std::size_t i = 0; i < m_pieces.size(); ++i)
            linkOnward(i);
        for (std::size_t i = 0; i < m_pieces.size(); ++i)
            dropIfLoose(i);
        chainPieces();
    }

private:
    void addPieces(LaneId lane, std::vector<Piece> &pieces) const
    {
        const LaneNode &node = m_graph[lane];
        const auto range = carriesVehicles(node) ? usableRange(node) : std::nullopt;
        for (const End towards : {End::Finish, End::Start}) {
            if (!range || !node.leadsTo(towards))
                continue;
            const bool alongS = towards == End::Finish;
            const double from = alongS ? range->first : range->second;
            const double to = alongS ? range->second : range->first;
            std::vector<LinePoint> points;
            appendLaneCenter(points, m_graph, lane, from, to, alongS);
            pieces.push_back({lane, towards, from, to, Centerline(std::move(points))});
        }
    }

    void linkOnward(std::size_t index)
    {
        Piece &piece = m_pieces[index];
        const LaneNode &node = m_graph[piece.lane];
        if (piece.to != node.section->sAt(piece.towards))
            return;
        for (const LaneEnd &joined : node.joinsAt(piece.towards)) {
            for (const std::size_t other : m_piecesOfLane[joined.lane.index()]) {
                Piece &onward = m_pieces[other];
                if (onward.towards != joined.end
                    && onward.from == m_graph[joined.lane].section->sAt(joined.end)
                    && (onward.line.front() - piece.line.back()).length() < widestGap) {
                    piece.next.push_back(other);
                    onward.previous.push_back(index);
                }
            }
        }
    }

    /// A connector that leads from or to nowhere is of no use.
    void dropIfLoose(std::size_t index)
    {
        Piece &piece = m_pieces[index];
        if (piece.isDropped || !isInJunction(m_graph[piece.lane])
            || (!piece.next.empty() && !piece.previous.empty()))
            return;
        piece.isDropped = true;
        for (const std::size_t other : std::exchange(piece.next, {})) {
            std::erase(m_pieces[other].previous, index);
            dropIfLoose(other);
        }
        for (const std::size_t other : std::exchange(piece.previous, {})) {
            std::erase(m_pieces[other].next, index);
            dropIfLoose(other);
        }
    }

    /// Whether the piece is the rest of the one before it.
    [[nodiscard]] bool continues(const Piece &piece) const
    {
        if (piece.previous.size() != 1)
            return false;
        const Piece &before = m_pieces[piece.previous.front()];
        const LaneNode &a = m_graph[before.lane];
        const LaneNode &b = m_graph[piece.lane];
        const bool isNextSection =
            a.road == b.road && b.section - a.section == (piece.towards == End::Finish ? 1 : -1);
        return before.next.size() == 1
               && (a.lane->type == LaneType::Biking) == (b.lane->type == LaneType::Biking)
               && (isNextSection || (isInJunction(a) && a.road->junction == b.road->junction))
               && (piece.line.front() - before.line.back()).length() < 0.3;
    }

    void chainPieces()
    {
        std::vector<CorridorId> begunBy(m_pieces.size());
        std::vector<std::size_t> lastPieces;
        for (std::size_t first = 0; first < m_pieces.size(); ++first) {
            if (m_pieces[first].isDropped || continues(m_pieces[first]))
                continue;
            std::size_t last = first;
            std::vector<LinePoint> points = m_pieces[first].line.points();
            while (m_pieces[last].next.size() == 1 && continues(m_pieces[m_pieces[last].next.front()])) {
                last = m_pieces[last].next.front();
                std::ranges::copy(m_pieces[last].line.points(), std::back_inserter(points));
            }
            begunBy[first] =
                addCorridor(m_graph[m_pieces[first].lane], Centerline(std::move(points)).simplified());
            lastPieces.push_back(last);
        }
        for (std::size_t i = 0; i < lastPieces.size(); ++i) {
            for (const std::size_t onward : m_pieces[lastPieces[i]].next)
                link(m_streets, CorridorId(i), begunBy[onward]);
        }
    }

    CorridorId addCorridor(const LaneNode &node, Centerline line)
    {
        Corridor corridor{.kind = isInJunction(node) ? CorridorKind::Connector : CorridorKind::Lane,
                          .line = std::move(line)};
        corridor.admits.set(Gauge::Bicycle);
        corridor.admits.set(Gauge::Car, node.lane->carriesCars());
        corridor.admits.set(Gauge::Large, node.lane->carriesCars());
        return add(m_network, m_streets, std::move(corridor));
    }

    const RoadNetwork &m_network;
    const LaneGraph &m_graph;
    Streets &m_streets;
    std::vector<Piece> m_pieces;
    std::vector<std::vector<std::size_t>> m_piecesOfLane;
};

} // namespace

void layCarriageways(const RoadNetwork &network, Streets &streets)
{
    Layer(network, streets).lay();
}

} // namespace twinlane::survey
