#include "core/history/TrafficQueries.h"

#include "core/traffic/Posing.h"

#include <map>

namespace twinlane {

namespace {

const Archetype &archetypeOf(const History &history, std::size_t index)
{
    return history.inputs().traffic->archetypes[index];
}

/// In a lane change, that is the old one until half way.
const Leg &legUnder(const Schedule &schedule, Distance distance)
{
    std::size_t index = schedule.legAt(distance);
    while (index > 0 && distance < schedule.legs[index].start + schedule.legs[index].blend / 2)
        --index;
    return schedule.legs[index];
}

/// Those who have no trail: the entities and the guests.
std::vector<AgentSample> steppedAgentsAt(const History &history, const Chunk &chunk, Time time)
{
    const auto step = static_cast<std::size_t>(std::max(time - chunk.begin, Time()) / history.inputs().step);
    std::vector<AgentSample> samples =
        step < chunk.guests.size() ? chunk.guests[step] : std::vector<AgentSample>();
    for (std::size_t i = 0; i < history.scenario().entities.size(); ++i)
        samples.push_back(history.sampleAt(AgentId(i), time));
    return samples;
}

} // namespace

std::optional<Intention> intentionAt(const History &history, AgentId agent, Time time)
{
    const std::optional<Trail> trail = history.trailAt(agent, time);
    const Tick tick = tickAt(std::clamp(time, Time(), history.end()));
    if (!trail || (trail->toBay && tick >= trail->parksAt + parkingTicks))
        return std::nullopt;
    // The schedule then was the start of the one that the next invalidation found, or else of the last.
    const std::vector<Invalidation> &cuts = history.chunkAt(time).invalidations;
    const auto cut = std::find_if(
        std::ranges::upper_bound(cuts, tick, {}, &Invalidation::at), cuts.end(),
        [&](const Invalidation &later) { return later.agent == agent && later.at < trail->present.until; });
    Intention intention{agent, trail->archetype, cut == cuts.end() ? trail->schedule : cut->before,
                        trail->decisionAt(tick)};
    Schedule &schedule = intention.schedule;
    schedule.cutAt(intention.decision.firmUntil);
    schedule.forgetBefore(tick);
    const auto wasChosenLater = [&](const Leg &leg) {
        return leg.start > schedule.reach() + toDistance(2)
               || (leg.blend > 0 && leg.start >= schedule.firmEnd().distance);
    };
    schedule.legs.erase(std::find_if(std::next(schedule.legs.begin()), schedule.legs.end(), wasChosenLater),
                        schedule.legs.end());
    return intention;
}

std::vector<Lock> locksAt(const History &history, const Intention &intention, Time time)
{
    const Archetype &archetype = archetypeOf(history, intention.archetype);
    std::vector<Lock> locks = locksOf(*history.traffic()->streets, intention.agent, intention.schedule,
                                      toDistance(archetype.length), archetype.gauge());
    std::erase_if(locks, [time](const Lock &lock) { return timeOf(lock.period.until) <= time; });
    return locks;
}

std::vector<Lock> locksOn(const History &history, CorridorId corridor, Time from, Time to)
{
    std::vector<Lock> found;
    if (!history.traffic())
        return found;
    const Streets &streets = *history.traffic()->streets;
    const auto matters = [&](const Leg &leg) {
        return leg.corridor == corridor
               || std::ranges::count(streets[corridor].conflicts, leg.corridor, &Conflict::other) > 0;
    };
    std::map<std::tuple<AgentId, Distance, bool>, std::size_t> latest; // A lock may span several chunks.
    forEachChunk(history, from, to, [&](const Chunk &chunk, Period ticks) {
        forEachTrailOn(*chunk.trails, matters, [&](const Trail &trail) {
            const Archetype &archetype = archetypeOf(history, trail.archetype);
            for (Lock lock : locksOf(streets, trail.agent, trail.schedule, toDistance(archetype.length),
                                     archetype.gauge())) {
                lock.period = {std::max(lock.period.from, ticks.from),
                               std::min({lock.period.until, ticks.until, trail.present.until})};
                if (lock.corridor != corridor || lock.period.from >= lock.period.until)
                    continue;
                const auto [entry, isNew] =
                    latest.try_emplace({lock.holder, lock.stretch.from, lock.isPrimary}, found.size());
                if (!isNew && found[entry->second].period.until >= lock.period.from) {
                    found[entry->second].period.until =
                        std::max(found[entry->second].period.until, lock.period.until);
                } else {
                    entry->second = found.size();
                    found.push_back(lock);
                }
            }
        });
    });
    std::ranges::stable_sort(found, {}, [](const Lock &lock) { return lock.period.from; });
    return found;
}

std::vector<const Invalidation *> invalidationsIn(const History &history, Time from, Time to)
{
    std::vector<const Invalidation *> found;
    forEachChunk(history, from, to, [&](const Chunk &chunk, Period ticks) {
        for (const Invalidation &invalidation : chunk.invalidations) {
            if (ticks.contains(invalidation.at) && timeOf(invalidation.at) > from)
                found.push_back(&invalidation);
        }
    });
    return found;
}

std::vector<Traversal> traversalsOf(const History &history, CorridorId corridor, Time from, Time to)
{
    std::vector<Traversal> found;
    std::map<AgentId, std::size_t> latest;
    const auto add = [&](AgentId agent, const Traversal::Point &point) {
        const auto [entry, isNew] = latest.try_emplace(agent, found.size());
        if (isNew || found[entry->second].points.back().time != point.time - tickLength) {
            entry->second = found.size();
            found.push_back({agent});
        }
        found[entry->second].points.push_back(point);
    };
    const auto addTrail = [&](const Trail &trail, Period ticks) {
        for (Tick tick = std::max(ticks.from, trail.present.from);
             tick < std::min({ticks.until, trail.present.until, trail.parksAt + 1}); ++tick) {
            const Progress at = trail.schedule.at(tick);
            if (const Leg &leg = legUnder(trail.schedule, at.distance); leg.corridor == corridor)
                add(trail.agent,
                    {timeOf(tick), toMetres(at.distance - leg.origin), toMetresPerSecond(at.speed)});
        }
    };
    const auto addSample = [&](const AgentSample &sample, Time time) {
        if (sample.status == AgentStatus::Absent || !sample.place.road)
            return;
        const CorridorPlace place = history.traffic()->streets->find(history.network(), sample.place);
        if (place.corridor == corridor)
            add(sample.id,
                {time, toMetres(place.offset) + history.bodyOf(sample).box.bounds().max.x, sample.speed});
    };
    forEachChunk(history, from, to, [&](const Chunk &chunk, Period ticks) {
        forEachTrailOn(
            *chunk.trails, [corridor](const Leg &leg) { return leg.corridor == corridor; },
            [&](const Trail &trail) { addTrail(trail, ticks); });
        for (Tick tick = ticks.from; tick < ticks.until && history.traffic(); ++tick) {
            for (const AgentSample &sample : steppedAgentsAt(history, chunk, timeOf(tick)))
                addSample(sample, timeOf(tick));
        }
    });
    return found;
}

std::vector<SpeedPatch> speedPatchesAt(const History &history, Time time, double margin)
{
    if (!history.traffic())
        return {};
    const Streets &streets = *history.traffic()->streets;
    const Tick tick = tickAt(std::clamp(time, Time(), history.end()));
    std::vector<std::pair<SpeedPatch, Distance>> bodies; // With how far each patch reaches beyond its body.
    history.chunkAt(time).trails->forEach([&](const Trail &trail) {
        if (!trail.present.contains(tick) || tick >= trail.parksAt + parkingTicks)
            return;
        const Progress at = trail.schedule.at(tick);
        const CorridorPlace front = placeOnWay(trail.schedule, at.distance);
        const Corridor &corridor = streets[front.corridor];
        if (corridor.isForWalking())
            return;
        const Distance rear = front.offset - toDistance(archetypeOf(history, trail.archetype).length);
        const double share =
            static_cast<double>(at.speed) / std::max(corridor.limitAt(front.offset).limit, 1);
        bodies.emplace_back(SpeedPatch{front.corridor, {rear, front.offset}, share},
                            toDistance(toMetresPerSecond(at.speed) + margin));
    });
    std::ranges::sort(bodies, {},
                      [](const auto &body) { return std::pair(body.first.corridor, body.first.stretch.to); });
    std::vector<SpeedPatch> patches;
    patches.reserve(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const auto &[own, reach] = bodies[i];
        Stretch room{0, streets[own.corridor].length};
        if (i > 0 && bodies[i - 1].first.corridor == own.corridor)
            room.from = std::max((bodies[i - 1].first.stretch.to + own.stretch.from) / 2, 0);
        if (i + 1 < bodies.size() && bodies[i + 1].first.corridor == own.corridor)
            room.to = (own.stretch.to + bodies[i + 1].first.stretch.from) / 2;
        const Stretch stretch{std::max(own.stretch.from - reach, room.from),
                              std::min(own.stretch.to + reach, room.to)};
        if (stretch.length() > 0)
            patches.push_back({own.corridor, stretch, own.share});
    }
    return patches;
}

std::vector<Detail> levelsOfDetailAt(const History &history, Time time)
{
    if (!history.traffic())
        return {};
    const Tick tick = tickAt(std::clamp(time, Time(), history.end()));
    std::vector<FocusPoint> foci;
    for (const Focus &focus : history.inputs().traffic->foci) {
        const AgentSample sample = history.sampleAt(focus.entity, timeOf(tick - tick % detailPeriod));
        if (sample.status != AgentStatus::Absent)
            foci.push_back({focus, sample.pose.position.xy()});
    }
    return levelsOfDetail(*history.traffic()->streets, foci);
}

bool haveTheSameStreets(const History &a, const History &b)
{
    return a.traffic() && b.traffic()
           && (a.traffic()->streets == b.traffic()->streets
               || haveTheSameCorridors(*a.traffic()->streets, *b.traffic()->streets));
}

} // namespace twinlane
