#include "core/road/Routing.h"

#include "core/base/Random.h"
#include "core/road/CrossSection.h"

#include <queue>

#include <set>
#include <tuple>

namespace twinlane {

namespace {

/// Dijkstra's search over lanes, each taken towards one of its ends.
class RouteSearch
{
public:
    RouteSearch(const LaneGraph &graph, const LanePlace &from, const LanePlace &to, RouteStrategy strategy,
                std::uint64_t seed)
        : m_graph(graph),
          m_start(graph.find(from)),
          m_goal(graph.find(to)),
          m_from(from),
          m_to(to),
          m_strategy(strategy),
          m_seed(seed)
    {
    }

    std::optional<Route> run()
    {
        if (!m_start || !m_goal)
            return std::nullopt;
        for (const End towards : {End::Finish, End::Start})
            offer({.lane = m_start, .towards = towards, .s = m_from.s, .onFirstSection = true});
        while (!m_queue.empty()) {
            const std::size_t index = m_queue.top().second;
            m_queue.pop();
            const Visit visit = m_visits[index];
            if (visit.isArrival)
                return routeTo(visit);
            if (m_settled.emplace(visit.lane, visit.towards, visit.onFirstSection).second)
                expand(visit, index);
        }
        return std::nullopt;
    }

private:
    struct Visit {
        LaneId lane;
        End towards = End::Finish;
        double s = 0.0;
        /// The first section may be entered again, to reach a place behind the start.
        bool onFirstSection = false;
        bool isArrival = false;
        double length = 0.0;
        double cost = 0.0;
        int laneChanges = 0;
        std::optional<std::size_t> previous;
    };

    void expand(const Visit &visit, std::size_t index)
    {
        const LaneNode &node = m_graph[visit.lane];
        Visit next = visit;
        next.previous = index;
        const double toGoal = (m_to.s - visit.s) * (visit.towards == End::Finish ? 1.0 : -1.0);
        if (visit.lane == m_goal && toGoal >= 0.0) {
            Visit arrival = visit;
            arrival.isArrival = true;
            arrival.length += toGoal;
            arrival.cost += toGoal * costPerMetre(node);
            offer(arrival);
        }

        ++next.laneChanges;
        for (const int side : {-1, 1}) {
            next.lane = m_graph.beside(visit.lane, side);
            if (next.lane && isWideEnough(m_graph[next.lane]))
                offer(next);
        }

        const double length = visit.length + std::abs(node.section->sAt(visit.towards) - visit.s);
        for (const LaneEnd &entry : node.joinsAt(visit.towards)) {
            offer({.lane = entry.lane,
                   .towards = opposite(entry.end),
                   .s = m_graph[entry.lane].section->sAt(entry.end),
                   .length = length,
                   .cost = visit.cost + (length - visit.length) * costPerMetre(node)
                           + costOfEntering(node, m_graph[entry.lane]),
                   .laneChanges = visit.laneChanges,
                   .previous = index});
        }
    }

    void offer(const Visit &visit)
    {
        constexpr double metresPerLaneChange = 0.01; // Only breaks ties.
        const LaneNode &node = m_graph[visit.lane];
        const LaneType type = node.lane->type;
        const bool usable = node.lane->carriesCars() || type == m_graph[m_start].lane->type
                            || type == m_graph[m_goal].lane->type;
        if (!usable || !node.leadsTo(visit.towards))
            return;
        m_queue.emplace(visit.cost + visit.laneChanges * metresPerLaneChange, m_visits.size());
        m_visits.push_back(visit);
    }

    [[nodiscard]] double costPerMetre(const LaneNode &node) const
    {
        if (m_strategy == RouteStrategy::Random)
            return Random(m_seed, node.roadId.index()).between(1.0, 10.0);
        if (m_strategy != RouteStrategy::Fastest)
            return 1.0;
        constexpr double usualLimit = 50 / 3.6;
        constexpr double highestLimit = 130 / 3.6;
        const std::vector<RoadType> &types = node.road->types;
        double limit = types.empty() ? infinity : types[recordIndexAt(types, node.section->s)].speedLimit;
        limit = limit == infinity ? usualLimit : limit;
        if (!node.lane->speedLimits.empty())
            limit = node.lane->speedLimits.front().max;
        return usualLimit / std::clamp(limit, 1.0, highestLimit);
    }

    [[nodiscard]] double costOfEntering(const LaneNode &from, const LaneNode &to) const
    {
        constexpr double longerThanAnyDetour = 1e7;
        const bool entersJunction = !to.road->junction.empty() && to.road->junction != from.road->junction;
        return m_strategy == RouteStrategy::LeastIntersections && entersJunction ? longerThanAnyDetour : 0.0;
    }

    static bool isWideEnough(const LaneNode &node)
    {
        return std::ranges::any_of(std::array{0.0, 0.5, 1.0}, [&](double share) {
            const double s = std::lerp(node.section->s, node.section->end, share);
            return CrossSection(*node.road, *node.section, s).span(node.lane->id).width() > 0.5;
        });
    }

    [[nodiscard]] Route routeTo(const Visit &arrival) const
    {
        Route route{{arrival.lane}, arrival.length};
        for (std::optional<std::size_t> at = arrival.previous; at; at = m_visits[*at].previous)
            route.lanes.push_back(m_visits[*at].lane);
        std::ranges::reverse(route.lanes);
        return route;
    }

    using Queued = std::pair<double, std::size_t>;

    const LaneGraph &m_graph;
    LaneId m_start;
    LaneId m_goal;
    LanePlace m_from;
    LanePlace m_to;
    RouteStrategy m_strategy;
    std::uint64_t m_seed;
    std::vector<Visit> m_visits;
    std::priority_queue<Queued, std::vector<Queued>, std::greater<>> m_queue;
    std::set<std::tuple<LaneId, End, bool>> m_settled;
};

/// How far the road turns between this end and its other.
double turnThrough(const Road &road, End entry)
{
    return std::abs(signedAngle(road.referenceAt(road.sAt(opposite(entry))).heading
                                - road.referenceAt(road.sAt(entry)).heading));
}

} // namespace

std::optional<Route> shortestRoute(const LaneGraph &graph, const LanePlace &from, const LanePlace &to)
{
    return findRoute(graph, from, to, RouteStrategy::Shortest, 0);
}

std::optional<Route> findRoute(const LaneGraph &graph, const LanePlace &from, const LanePlace &to,
                               RouteStrategy strategy, std::uint64_t seed)
{
    return RouteSearch(graph, from, to, strategy, seed).run();
}

std::optional<LaneEnd> onwardFrom(const LaneGraph &graph, const LaneEnd &exit, std::span<const LaneId> route)
{
    const LaneNode &from = graph[exit.lane];
    const std::vector<LaneEnd> &entries = from.joinsAt(exit.end);
    if (entries.size() <= 1)
        return entries.empty() ? std::nullopt : std::optional(entries.front());

    const auto rank = [&](const LaneEnd &entry) {
        const LaneNode &next = graph[entry.lane];
        const auto onRoute =
            std::ranges::find(route, next.roadId, [&](LaneId id) { return graph[id].roadId; });
        const bool againstFlow = next.leadsTo(opposite(entry.end)) != from.leadsTo(exit.end);
        // Of two lanes on one road, the one that opens from nothing is the side branch.
        const double width =
            CrossSection(*next.road, *next.section, next.section->sAt(entry.end)).span(next.lane->id).width();
        return std::tuple(againstFlow, onRoute - route.begin(),
                          std::ranges::find(route, entry.lane) - route.begin(),
                          next.lane->type != from.lane->type, turnThrough(*next.road, entry.end), -width);
    };
    return *std::ranges::min_element(entries, {}, rank);
}

} // namespace twinlane
