#include "core/agents/city/Wayfinding.h"

#include "core/road/Routing.h"

namespace twinlane::agents {

void extendAtRandom(Agent &agent, const LaneGraph &graph, Random &random)
{
    constexpr std::size_t mostLanes = 64;
    constexpr std::size_t roadsAhead = 4;
    if (!agent.track || !agent.followsLane || !agent.lap.empty())
        return;
    if (agent.route.empty())
        agent.route = {agent.track->lane};
    std::size_t roads = 1;
    for (std::size_t i = 1; i < agent.route.size(); ++i)
        roads += graph[agent.route[i]].roadId != graph[agent.route[i - 1]].roadId ? 1 : 0;
    while (roads < roadsAhead && agent.route.size() < mostLanes) {
        const LaneNode &last = graph[agent.route.back()];
        std::vector<LaneEnd> entries =
            last.joinsAt(last.road->runsAlongS(*last.lane) ? End::Finish : End::Start);
        std::erase_if(entries, [&](const LaneEnd &entry) {
            return !graph[entry.lane].lane->carriesCars() || !graph[entry.lane].leadsTo(opposite(entry.end));
        });
        if (entries.empty())
            return;
        agent.route.push_back(entries[random.below(entries.size())].lane);
        roads += graph[agent.route.back()].roadId != last.roadId ? 1 : 0;
    }
}

void rerouteByOwnLane(Agent &agent, const LaneGraph &graph)
{
    if (!agent.track || agent.route.empty())
        return;
    const LaneNode &own = graph[agent.track->lane];
    std::vector<LaneId> route{agent.track->lane};
    LaneEnd exit{agent.track->lane, agent.track->towards};
    // The second bound is for a road that leads into itself.
    while (graph[exit.lane].roadId == own.roadId && route.size() <= own.road->sections.size()) {
        const std::optional<LaneEnd> entry = onwardFrom(graph, exit);
        if (!entry)
            return;
        route.push_back(entry->lane);
        exit = {entry->lane, opposite(entry->end)};
    }
    const auto middleOf = [&graph](LaneId lane) {
        const LaneNode &node = graph[lane];
        return LanePlace{node.roadId, node.lane->id,
                         (node.section->sAt(End::Start) + node.section->sAt(End::Finish)) / 2};
    };
    const auto missed = std::ranges::find_if(agent.route, [&](LaneId lane) {
        return graph[lane].roadId != own.roadId && graph[lane].road->junction.empty();
    });
    if (const std::optional<Route> detour =
            missed == agent.route.end() ? std::nullopt
                                        : shortestRoute(graph, middleOf(exit.lane), middleOf(*missed))) {
        route.insert(route.end(), std::next(detour->lanes.begin()), detour->lanes.end());
        route.insert(route.end(), std::next(missed), agent.route.end());
    }
    agent.route = std::move(route);
}

} // namespace twinlane::agents
