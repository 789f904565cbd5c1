#include "core/road/CrossSection.h"
#include "core/streets/Crossings.h"
#include "core/streets/Survey.h"

#include <map>

namespace twinlane::survey {

namespace {

constexpr double sameNode = 0.4;   ///< Ends of sidewalks that are this close meet, whether linked or not.
constexpr double widestStep = 3.0; ///< Loose ends that are this close are joined in any case.
constexpr double widestCorner = 40.0;

/// The line shifted to the right, so that walkers pass each other. Its ends stay, so that it meets its links.
Centerline keptRight(const Centerline &line)
{
    constexpr double taper = 1.0;
    if (line.length() < 3 * taper)
        return line;
    std::vector<LinePoint> points = line.part(taper, line.length() - taper).points();
    for (LinePoint &point : points) {
        const Vec2 forward = direction(line.headingAt(point.along + taper));
        point.moveBy(withZ(forward.left() * -0.3, 0.0), forward);
    }
    points.insert(points.begin(), line.points().front());
    points.push_back(line.points().back());
    return Centerline(std::move(points));
}

/// Sidewalks and crossings as an undirected graph.
class WalkGraph
{
public:
    explicit WalkGraph(const RoadNetwork &network) : m_network(network)
    {
        for (std::size_t i = 0; i < network.lanes().size(); ++i)
            addSidewalk(LaneId(i));
        if (m_edges.empty())
            return;
        joinLooseEnds();
        for (const Crossing &crossing : findCrossings(network))
            addCrossing(crossing);
    }

    void addCorridorsTo(Streets &streets) const
    {
        std::vector<std::vector<CorridorId>> arriving(m_nodes.size());
        std::vector<std::vector<CorridorId>> leaving(m_nodes.size()); // Each is the reverse of that arriving.
        for (const Edge &edge : m_edges) {
            Corridor corridor{.kind = edge.isCrossing ? CorridorKind::Crossing : CorridorKind::Sidewalk};
            corridor.admits.set(Gauge::Foot);
            corridor.line = keptRight(edge.line);
            const CorridorId there = add(m_network, streets, corridor);
            corridor.line = keptRight(edge.line.reversed());
            const CorridorId back = add(m_network, streets, corridor);
            leaving[edge.from].push_back(there);
            arriving[edge.from].push_back(back);
            leaving[edge.to].push_back(back);
            arriving[edge.to].push_back(there);
        }
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            const std::size_t count = arriving[node].size();
            for (std::size_t pair = 0; pair < count * count; ++pair) {
                if (pair / count != pair % count || count == 1) // Walkers turn round only at a dead end.
                    link(streets, arriving[node][pair / count], leaving[node][pair % count]);
            }
        }
    }

private:
    struct Node {
        LinePoint point;
        int degree = 0;
        Vec2 outwards; ///< Away from the last sidewalk that came to it.
    };

    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        Centerline line;
        bool isCrossing = false;
    };

    using Cell = std::pair<std::int64_t, std::int64_t>;

    static Cell cellOf(Vec3 point)
    {
        return {std::llround(point.x / widestCorner), std::llround(point.y / widestCorner)};
    }

    [[nodiscard]] std::vector<std::size_t> nodesWithin(Vec3 point, double reach) const
    {
        std::vector<std::size_t> found;
        const Cell middle = cellOf(point);
        for (std::int64_t column = middle.first - 1; column <= middle.first + 1; ++column) {
            const auto end = m_nodesByCell.upper_bound({column, middle.second + 1});
            for (auto entry = m_nodesByCell.lower_bound({column, middle.second - 1}); entry != end; ++entry) {
                if ((m_nodes[entry->second].point.position - point).length() < reach)
                    found.push_back(entry->second);
            }
        }
        std::ranges::sort(found);
        return found;
    }

    std::size_t nodeAt(const LinePoint &point)
    {
        if (const std::vector<std::size_t> near = nodesWithin(point.position, sameNode); !near.empty())
            return near.front();
        m_nodesByCell.emplace(cellOf(point.position), m_nodes.size());
        m_nodes.push_back({point});
        return m_nodes.size() - 1;
    }

    [[nodiscard]] Centerline between(std::size_t from, std::size_t to, const Centerline &line) const
    {
        return line.bentTo(End::Start, m_nodes[from].point.position, 2.0)
            .bentTo(End::Finish, m_nodes[to].point.position, 2.0);
    }

    void addEdge(std::size_t from, std::size_t to, Centerline line, bool isCrossing = false)
    {
        ++m_nodes[from].degree;
        ++m_nodes[to].degree;
        if (!isCrossing)
            m_edgesOfLane.emplace(line.points().front().lane, m_edges.size());
        m_edges.push_back({from, to, std::move(line), isCrossing});
    }

    /// In road space it stays on the lane of the node that it starts from.
    [[nodiscard]] Centerline through(std::size_t from, const std::vector<Vec3> &positions) const
    {
        LinePoint start = m_nodes[from].point;
        start.runsAlongS = true;
        const Vec2 forward = direction(m_network.lanes()[start.lane].road->referenceAt(start.s).heading);
        std::vector<LinePoint> points;
        for (const Vec3 position : positions)
            points.emplace_back(start).moveBy(position - start.position, forward);
        return Centerline(std::move(points));
    }

    [[nodiscard]] Centerline straight(std::size_t from, std::size_t to) const
    {
        return through(from, {m_nodes[from].point.position, m_nodes[to].point.position});
    }

    void addSidewalk(LaneId lane)
    {
        const LaneNode &node = m_network.lanes()[lane];
        const double middle = (node.section->s + node.section->end) / 2;
        if (node.lane->type != LaneType::Sidewalk
            || CrossSection(*node.road, *node.section, middle).span(node.lane->id).width() < 0.3)
            return;
        std::vector<LinePoint> points;
        appendLaneCenter(points, m_network.lanes(), lane, node.section->s, node.section->end, true);
        const Centerline line = Centerline(std::move(points)).simplified();
        const std::size_t from = nodeAt(line.points().front());
        const std::size_t to = nodeAt(line.points().back());
        if (from != to || line.length() > widestStep)
            addEdge(from, to, between(from, to, line));
        m_nodes[from].outwards = direction(line.headingAt(0.0)) * -1.0;
        m_nodes[to].outwards = direction(line.headingAt(line.length()));
    }

    /// Many files have no sidewalks in their junctions. The nearest ends are joined first.
    void joinLooseEnds()
    {
        std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            const LinePoint &point = m_nodes[node].point;
            for (const std::size_t other : m_nodes[node].degree == 1
                                               ? nodesWithin(point.position, widestCorner)
                                               : std::vector<std::size_t>()) {
                if (other > node && m_nodes[other].degree == 1 && m_nodes[other].point.lane != point.lane)
                    pairs.emplace_back((m_nodes[other].point.position - point.position).length(), node,
                                       other);
            }
        }
        std::ranges::sort(pairs);
        for (const auto &[distance, from, to] : pairs) {
            if (m_nodes[from].degree != 1 || m_nodes[to].degree != 1)
                continue;
            if (const std::optional<Centerline> line =
                    distance < widestStep ? straight(from, to) : roundCorner(from, to))
                addEdge(from, to, *line);
        }
    }

    /// Nothing if the ends do not face each other, or if traffic passes between them.
    [[nodiscard]] std::optional<Centerline> roundCorner(std::size_t from, std::size_t to) const
    {
        const Node &a = m_nodes[from];
        const Node &b = m_nodes[to];
        const Vec3 span = b.point.position - a.point.position;
        const double reach = span.length();
        if (a.outwards.dot(span.xy()) < 0.2 * reach || b.outwards.dot(span.xy()) > -0.2 * reach
            || std::abs(span.z) > levelTolerance)
            return std::nullopt;
        std::vector<Vec3> positions{a.point.position};
        appendCurve(positions, a.outwards, b.point.position, b.outwards * -1.0);
        const auto isOnRoad = [this](Vec3 position) {
            const LocateHints hints{.z = position.z,
                                    .accepts = [](const LaneSpan &lane) { return lane.lane->carriesCars(); }};
            return m_network.index().locate(position.xy(), hints, 0.3).has_value();
        };
        return std::ranges::any_of(positions, isOnRoad) ? std::nullopt
                                                        : std::optional(through(from, positions));
    }

    /// The node at a place on a sidewalk, which is split there if need be.
    std::optional<std::size_t> splitAt(const Located &place)
    {
        const Vec2 point = place.surface.xy();
        std::tuple<double, std::size_t, double> best(infinity, 0, 0.0);
        const auto [first, last] = m_edgesOfLane.equal_range(m_network.lanes().find(place.place));
        for (auto entry = first; entry != last; ++entry) {
            const Centerline &line = m_edges[entry->second].line;
            const double along = line.nearest(point);
            best = std::min(best, {(line.at(along).position.xy() - point).length(), entry->second, along});
        }
        const auto [distance, index, along] = best;
        if (distance == infinity)
            return std::nullopt;
        const Edge whole = m_edges[index];
        const std::size_t node = nodeAt(whole.line.at(along));
        if (node != whole.from && node != whole.to) {
            m_edges[index] = {whole.from, node, between(whole.from, node, whole.line.part(0.0, along))};
            addEdge(node, whole.to, between(node, whole.to, whole.line.part(along, whole.line.length())));
        }
        return node;
    }

    void addCrossing(const Crossing &crossing)
    {
        const std::optional<std::size_t> from = splitAt(crossing.from);
        const std::optional<std::size_t> to = splitAt(crossing.to);
        if (from && to && from != to)
            addEdge(*from, *to, straight(*from, *to), true);
    }

    const RoadNetwork &m_network;
    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
    std::multimap<Cell, std::size_t> m_nodesByCell;
    std::multimap<LaneId, std::size_t> m_edgesOfLane;
};

} // namespace

void layWalkways(const RoadNetwork &network, Streets &streets)
{
    WalkGraph(network).addCorridorsTo(streets);
}

} // namespace twinlane::survey
