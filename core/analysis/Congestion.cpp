#include "core/analysis/Congestion.h"

#include "core/history/TrafficQueries.h"
#include "core/traffic/Posing.h"

namespace twinlane {

namespace {

constexpr Speed standing = toSpeed(0.5);
constexpr double jamGap = 2.0;
constexpr Tick ticksPerSecond = toTicks(1);

void addPlacesOnlyIn(const TrafficModel &own, const TrafficModel &other, std::vector<CorridorId> &places)
{
    for (const BlockedStretch &blocked : own.blocked) {
        const Blockage &blockage = own.settings->blockages[blocked.blockage];
        if (std::ranges::none_of(other.settings->blockages, [&](const Blockage &theirs) {
                return theirs.place == blockage.place && theirs.period == blockage.period
                       && theirs.length == blockage.length;
            }))
            places.push_back(blocked.corridor);
    }
    for (const SignalHold &hold : own.settings->signalHolds) {
        const SignalSite *site = signalSiteOf(*own.streets, hold.junction);
        if (!site || std::ranges::any_of(other.settings->signalHolds, [&](const SignalHold &theirs) {
                return theirs.doesTheSameAs(hold);
            }))
            continue;
        for (const SignalGroupId group : site->groups)
            std::ranges::copy((*own.streets)[group].corridors, std::back_inserter(places));
    }
}

} // namespace

std::vector<Congestion> congestionIn(const History &history, const Area &area, Time from, Time until)
{
    const Tick first = tickAt(from);
    std::vector<Congestion> seconds(static_cast<std::size_t>((tickAt(until) - first) / ticksPerSecond));
    if (!history.traffic())
        return seconds;
    const Streets &streets = *history.traffic()->streets;
    const auto isInArea = [&area](CorridorId id) {
        return area.empty() || std::ranges::binary_search(area, id);
    };
    const auto count = [&](const Trail &trail, Period ticks) {
        const Archetype &archetype = history.inputs().traffic->archetypes[trail.archetype];
        for (Tick tick = ticks.from + ticks.from % ticksPerSecond;
             tick < std::min(ticks.until, trail.parksAt); tick += ticksPerSecond) {
            const Progress at = trail.schedule.at(tick);
            const CorridorPlace place = placeOnWay(trail.schedule, at.distance);
            if (!isVehicle(archetype.kind) || !trail.present.contains(tick) || !isInArea(place.corridor))
                continue;
            const Speed limit =
                std::min(streets[place.corridor].limitAt(place.offset).limit, toSpeed(archetype.topSpeed));
            Congestion &sum = seconds[static_cast<std::size_t>((tick - first) / ticksPerSecond)];
            sum.vehicles += 1.0;
            sum.queue += at.speed < standing ? archetype.length + jamGap : 0.0;
            sum.delay += std::max(1.0 - static_cast<double>(at.speed) / std::max(limit, 1), 0.0);
        }
    };
    forEachChunk(history, from, until - std::chrono::seconds(1), [&](const Chunk &chunk, Period ticks) {
        forEachTrailOn(
            *chunk.trails, [&](const Leg &leg) { return isInArea(leg.corridor); },
            [&](const Trail &trail) { count(trail, ticks); });
    });
    return seconds;
}

Area approachesTo(const Streets &streets, const std::vector<CorridorId> &corridors)
{
    constexpr Distance reach = toDistance(300);
    std::set<CorridorId> area;
    std::set<std::pair<Distance, CorridorId>> open; // By how far before one of the corridors each ends.
    for (const CorridorId id : corridors)
        open.emplace(0, id);
    while (!open.empty()) {
        const auto [before, id] = open.extract(open.begin()).value();
        if (before >= reach || !area.insert(id).second)
            continue;
        for (const Side &side : streets[id].sides)
            open.emplace(before, side.other);
        for (const CorridorId previous : streets[id].previous)
            open.emplace(before + streets[id].length, previous);
    }
    return {area.begin(), area.end()};
}

std::vector<CorridorId> placesThatDiffer(const History &a, const History &b)
{
    std::vector<CorridorId> places;
    if (!haveTheSameStreets(a, b))
        return places;
    addPlacesOnlyIn(*a.traffic(), *b.traffic(), places);
    addPlacesOnlyIn(*b.traffic(), *a.traffic(), places);
    return places;
}

} // namespace twinlane
