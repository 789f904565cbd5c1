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

Destination destinationAt(const Streets &streets, CorridorPlace place)
{
    Destination places{place};
    for (std::size_t i = 0; i < places.size(); ++i) { // NOLINT(modernize-loop-convert): it grows.
        const CorridorPlace known = places[i];
        for (const Side &side : streets[known.corridor].sides) {
            const bool isBeside =
                side.own.overlaps({known.offset - toDistance(15), known.offset + toDistance(15)});
            if (isBeside && std::ranges::count(places, side.other, &CorridorPlace::corridor) == 0)
                places.push_back({side.other, streets.levelWith(known.corridor, known.offset, side.other)});
        }
    }
    return places;
}

Routes::Routes(const Streets &streets, Destination destination, Gauge gauge,
               const std::vector<CorridorId> &closed)
    : m_destination(std::move(destination)), m_costs(streets.corridors.size(), noWay)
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
    for (const CorridorPlace place : m_destination)
        offer(place.corridor, 0.0F);
    while (!open.empty()) {
        const auto [seconds, id] = open.top();
        open.pop();
        if (seconds > cost(id))
            continue;
        for (const CorridorId before : streets[id].previous)
            offer(before, seconds + m_durations[before.index()]);
        for (const Side &side : streets[id].sides) {
            if (side.own.length() >= roomToChange(gauge))
                offer(side.other, seconds + laneChangeCost);
        }
    }
}

float Routes::costOfStaying(const Streets &streets, CorridorPlace place) const
{
    const auto goal = std::ranges::find(m_destination, place.corridor, &CorridorPlace::corridor);
    if (goal != m_destination.end() && place.offset <= goal->offset)
        return 0.0F;
    float least = noWay;
    for (const CorridorId next : streets[place.corridor].next)
        least = std::min(least, cost(next));
    return least + m_durations[place.corridor.index()];
}

bool Routes::leadsFrom(const Streets &streets, CorridorPlace place) const
{
    const bool isOnGoalLane = std::ranges::count(m_destination, place.corridor, &CorridorPlace::corridor) > 0;
    return cost(place.corridor) < noWay && (!isOnGoalLane || costOfStaying(streets, place) < noWay);
}

} // namespace twinlane
