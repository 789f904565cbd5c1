#include "core/traffic/Routes.h"

#include <queue>

namespace twinlane {

namespace {

constexpr float noWay = std::numeric_limits<float>::infinity();
constexpr float closureCost = 3600.0F;

float durationOf(const Corridor &corridor)
{
    double seconds = 0.0;
    for (std::size_t i = 0; i < corridor.limits.size(); ++i) {
        const Distance end = i + 1 < corridor.limits.size() ? corridor.limits[i + 1].from : corridor.length;
        seconds += toMetres(end - corridor.limits[i].from) / toMetresPerSecond(corridor.limits[i].limit);
    }
    return static_cast<float>(seconds);
}

} // namespace

Routes::Routes(const Streets &streets, CorridorPlace destination, Gauge gauge,
               const std::vector<CorridorId> &closed)
    : m_destination(destination), m_costs(streets.corridors.size(), noWay)
{
    for (const Corridor &corridor : streets.corridors)
        m_durations.push_back(durationOf(corridor));
    for (const CorridorId id : closed)
        m_durations[id.index()] += closureCost;

    using Entry = std::pair<float, CorridorId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](CorridorId id, float seconds) {
        if (streets[id].admits.has(gauge) && seconds < cost(id)) {
            m_costs[id.index()] = seconds;
            open.emplace(seconds, id);
        }
    };
    offer(destination.corridor, 0.0F);
    while (!open.empty()) {
        const auto [seconds, id] = open.top();
        open.pop();
        if (seconds > cost(id))
            continue;
        for (const CorridorId before : streets[id].previous)
            offer(before, seconds + m_durations[before.index()]);
        for (const Side &side : streets[id].sides) {
            const Distance end =
                id == destination.corridor ? std::min(side.own.to, destination.offset) : side.own.to;
            if (end - side.own.from >= roomToChange(gauge))
                offer(side.other, seconds + laneChangeCost);
        }
    }
}

float Routes::costOfStaying(const Streets &streets, CorridorPlace place) const
{
    if (place.corridor == m_destination.corridor && place.offset <= m_destination.offset)
        return 0.0F;
    float least = noWay;
    for (const CorridorId next : streets[place.corridor].next)
        least = std::min(least, cost(next));
    return least + m_durations[place.corridor.index()];
}

bool Routes::leadsFrom(const Streets &streets, CorridorPlace place) const
{
    const bool hasPassed =
        streets[place.corridor].segment == streets[m_destination.corridor].segment
        && streets[place.corridor].kind == CorridorKind::Lane && cost(place.corridor) <= 4 * laneChangeCost
        && streets.levelWith(place.corridor, place.offset, m_destination.corridor) > m_destination.offset;
    return cost(place.corridor) < noWay && (!hasPassed || costOfStaying(streets, place) < noWay);
}

} // namespace twinlane
