#include "core/traffic/Population.h"

#include "core/traffic/Gaps.h"
#include "core/traffic/Outlook.h"
#include "core/traffic/Parking.h"
#include "core/traffic/Personalities.h"
#include "core/traffic/StartingRoom.h"

namespace twinlane {

namespace {

constexpr double coldestShare = 0.1; ///< Even the coldest place gets some newcomers, to keep the number up.
constexpr Distance spotSpacing = toDistance(7.5);

/// In a random order in which the hotter tend to come first.
template <class Item, class Weight>
std::vector<Item> shuffled(const std::vector<Item> &items, Random &random, const Weight &weightOf)
{
    std::vector<std::pair<double, std::size_t>> keys;
    keys.reserve(items.size());
    for (const Item &item : items)
        keys.emplace_back(random.uniform() / weightOf(item), keys.size());
    std::ranges::sort(keys);
    std::vector<Item> result;
    result.reserve(items.size());
    for (const auto &[key, index] : keys)
        result.push_back(items[index]);
    return result;
}

} // namespace

Population::Population(const TrafficState &state, std::uint64_t seed, std::size_t firstId)
    : m_seed(seed),
      m_firstId(firstId),
      m_random(seed, 0),
      m_due(state.model->flows.size(), 1.0),
      m_queued(m_due.size())
{
    std::vector<CorridorPlace> spots;
    for (std::size_t i = 0; i < state.corridors.size(); ++i) {
        const Corridor &corridor = state.streets().corridors[i];
        if (corridor.kind != CorridorKind::Lane || corridor.admits.isEmpty())
            continue;
        const bool opensBesideAnother = std::ranges::any_of(corridor.sides, [&](const Side &side) {
            return side.own.from < spotSpacing
                   && (!state.corridor(side.other).previous.empty()
                       || state.streets().levelWith(CorridorId(i), 0, side.other) > spotSpacing);
        });
        if (corridor.previous.empty() && !opensBesideAnother)
            m_entries.emplace_back(i);
        for (Distance offset = edgeMargin; offset + spotSpacing - edgeMargin < corridor.length;
             offset += spotSpacing)
            spots.push_back({CorridorId(i), offset});
        m_hottestSpot = std::max(m_hottestSpot, state.model->heat[i]);
    }
    m_spots = std::make_shared<std::vector<CorridorPlace>>(std::move(spots));
    for (const CorridorId entry : m_entries)
        m_hottestEntry = std::max(m_hottestEntry, state.model->heat[entry.index()]);
}

std::optional<Population::Candidate> Population::draw(const TrafficState &state, GaugeSet gauges,
                                                      const std::vector<double> *ownShares)
{
    const std::vector<Archetype> &archetypes = state.model->settings->archetypes;
    std::vector<double> shares;
    shares.reserve(archetypes.size());
    for (std::size_t i = 0; i < (ownShares ? ownShares->size() : archetypes.size()); ++i) {
        const double share = ownShares ? (*ownShares)[i] : archetypes[i].share;
        shares.push_back(gauges.has(archetypes[i].gauge()) ? share : 0.0);
    }
    if (std::ranges::count(shares, 0.0) == std::ssize(shares))
        return std::nullopt;
    Random random(m_seed, ++m_drawn);
    const std::size_t index = random.pick(shares);
    const Character character = characterOf(archetypes[index], random);
    return Candidate{static_cast<std::uint8_t>(index), character, random};
}

Slot Population::create(TrafficState &state, const Candidate &candidate, const Schedule &schedule)
{
    if (state.vacant.empty()) {
        state.vacant.emplace_back(state.travellers.size());
        state.travellers.emplace_back();
    }
    const Slot slot = state.vacant.back();
    state.vacant.pop_back();
    state[slot] = {
        {.character = candidate.character, .activity = Activity::Travelling, .random = candidate.random},
        {candidate.agent ? candidate.agent : AgentId(m_firstId + m_created++),
         candidate.archetype,
         {state.now},
         schedule}};
    state.noteDecision(slot);
    state.wake(slot, state.now);
    return slot;
}

Slot Population::tryPlace(TrafficState &state, const Candidate &candidate, CorridorPlace rear,
                          bool isArriving, int flow)
{
    const Character &character = candidate.character;
    const Corridor &corridor = state.corridor(rear.corridor);
    const Stretch free = roomToStart(state, rear, character.gauge);
    Distance limit = free.to - character.setBack;
    Progress at{rear.offset + character.length, 0};
    if (isArriving)
        at.distance = std::min({std::max(at.distance, free.from + character.length), limit, corridor.length});
    const Gap gap(state, rear.corridor, at.distance);
    if (at.distance - character.length < free.from || at.distance > std::min(limit, corridor.length)
        || !gap.holds({at.distance - character.length, at.distance}, character.gap))
        return {};

    const Grip grip = candidate.keepsSpeed ? Grip() : state.grip; // One who is handed back is there already.
    at.speed = candidate.keepsSpeed
                   ? candidate.fastestStart
                   : std::min(grip.eased(desiredSpeed(character, corridor.limitAt(at.distance))),
                              candidate.fastestStart);
    for (const SpeedStep &step : corridor.limits) {
        if (step.from > at.distance)
            at.speed = std::min(
                at.speed,
                std::max(grip.eased(step.limit),
                         speedToStopWithin(grip, step.from + brakingDistance(step.limit) - at.distance)));
    }
    for (const Obstacle &obstacle : state[rear.corridor].obstacles)
        limit = obstacle.stretch.to > at.distance ? std::min(limit, obstacle.reachAfter(0) - character.gap)
                                                  : limit;
    Speed pace = std::min(
        at.speed, speedToStopWithin(grip, limit - at.distance)); // An arrival waits until it can keep this.
    for (const Neighbour &leader : gap.leaders()) {
        const Tick seen = std::max(state.now - character.reaction, leader.traveller->trail.present.from);
        const Progress rearThen = leader.rearAt(seen);
        const Distance unborn = 2 * rearThen.speed * (seen - (state.now - character.reaction));
        limit = std::min(limit, std::max(rearThen.reach() - unborn, isArriving ? 0 : rearThen.distance)
                                    - character.gap);
        pace = std::min(pace, rearThen.speed);
    }
    if (limit < at.distance + (isArriving ? brakingDistance(pace) : 0))
        return {};
    at.speed =
        std::max(std::min(at.speed, speedToStopWithin(grip, limit - at.distance)), isArriving ? pace : 0);
    // Ticks are coarse, so an arrival closes up to where it would be had it come in between two.
    if (isArriving && !gap.leaders().empty() && limit - at.reach() < 2 * at.speed)
        at.distance += std::max(limit - at.reach(), 0);
    const auto canStop = [&](const Neighbour &follower) {
        return follower.finalFront() + follower.traveller->character.gap <= at.reach() - character.length;
    };
    if ((candidate.keepsSpeed && at.speed != candidate.fastestStart)
        || !std::ranges::all_of(gap.followers(), canStop)
        || (grip.isSlippery && !gap.suitsGrip(at, character, state.now))
        || !gap.holds({at.distance - character.length, at.distance}, character.gap))
        return {};
    const std::size_t position = gap.position();
    const Slot slot = create(state, candidate,
                             {{{state.now, at.distance, static_cast<std::int16_t>(at.speed)}},
                              {{rear.corridor, 0, std::min(at.distance - character.length, rear.offset)}}});
    state[slot].flow = flow;
    state.wanderers += flow < 0 ? 1 : 0;
    state.claimLeg(slot, position);
    return slot;
}

Slot Population::placeWalker(TrafficState &state, const Candidate &walker, CorridorPlace place)
{
    const auto speed = static_cast<std::int16_t>(std::min(walker.character.topSpeed, comfortableBraking));
    const Slot slot = create(state, walker, {{{state.now, place.offset, speed}}, {{place.corridor}}});
    state.claimLeg(slot);
    return slot;
}

Slot Population::introduce(TrafficState &state, const std::vector<double> &shares, CorridorPlace rear,
                           std::optional<double> speed)
{
    const Corridor &corridor = state.corridor(rear.corridor);
    std::optional<Candidate> candidate = draw(state, corridor.admits, &shares);
    if (!candidate)
        return {};
    if (corridor.kind != CorridorKind::Lane)
        return hasRoomToWalk(corridor, rear.offset) ? placeWalker(state, *candidate, rear) : Slot();
    if (speed)
        candidate->fastestStart = toSpeed(std::clamp(*speed, 0.0, 100.0));
    const Slot slot = tryPlace(state, *candidate, rear, false);
    if (slot) {
        state[slot].isOrdered = true;
        --state.wanderers;
    }
    return slot;
}

bool Population::readmit(TrafficState &state, AgentId agent, std::uint8_t archetype, CorridorPlace front,
                         Speed speed)
{
    Random random(m_seed, ++m_drawn);
    const Character character = characterOf(state.model->settings->archetypes[archetype], random);
    const Slot slot = state.corridor(front.corridor).admits.has(character.gauge)
                          ? tryPlace(state, {archetype, character, random, speed, agent, true},
                                     {front.corridor, front.offset - character.length}, false)
                          : Slot();
    state.wanderers -= slot ? 1 : 0; // It has been counted all along.
    return static_cast<bool>(slot);
}

bool Population::bring(TrafficState &state, AgentId agent, std::uint8_t archetype, CorridorPlace rear,
                       Speed speed)
{
    Random random(m_seed, ~std::uint64_t{agent.index()}); // It leaves the others' draws alone.
    const Character character = characterOf(state.model->settings->archetypes[archetype], random);
    const Candidate candidate{archetype, character, random, speed, agent};
    Slot slot = tryPlace(state, candidate, rear, false);
    if (!slot) {
        makeRoomAt(state, rear, speed);
        slot = tryPlace(state, candidate, rear, false);
    }
    if (slot) {
        state[slot].isOrdered = true;
        --state.wanderers;
    }
    return static_cast<bool>(slot);
}

void Population::fillBays(TrafficState &state, int count)
{
    std::vector<BayId> bays;
    for (std::size_t i = 0; i < state.bayHolders.size(); ++i) {
        const Bay &bay = state.streets().bays[i];
        if (state[bay.lane].obstacles.empty())
            bays.emplace_back(i);
    }
    // Some stay free, or nobody could ever pull in.
    state.baysWanted = std::min(count, static_cast<int>(state.bayHolders.size() * 3 / 4));
    GaugeSet cars;
    cars.set(Gauge::Car);
    for (const BayId bay : shuffled(bays, m_random, [](BayId) { return 1.0; })) {
        const std::optional<Candidate> candidate = state.baysWanted > 0 ? draw(state, cars) : std::nullopt;
        if (!candidate)
            break;
        startParked(state, create(state, *candidate, {{{state.now}}, {{state.streets()[bay].lane}}}), bay);
        ++state.wanderers;
    }
}

void Population::fillLanes(TrafficState &state, int count)
{
    const std::vector<CorridorPlace> spots = shuffled(
        *m_spots, m_random, [&](CorridorPlace spot) { return state.model->heat[spot.corridor.index()]; });
    for (auto next = spots.begin(); next != spots.end() && state.wanderers < count;) {
        // Each lane is filled from the front, so that those behind start no faster than they can follow.
        std::vector<CorridorPlace> batch(
            next, next + std::min<std::ptrdiff_t>(count - state.wanderers, spots.end() - next));
        next += std::ssize(batch);
        std::ranges::sort(batch, {},
                          [](CorridorPlace spot) { return std::pair(spot.corridor, -spot.offset); });
        for (const CorridorPlace spot : batch) {
            if (const std::optional<Candidate> candidate = draw(state, state.corridor(spot.corridor).admits))
                tryPlace(state, *candidate, spot, false);
        }
    }
}

void Population::fillSidewalks(TrafficState &state, int count)
{
    std::vector<CorridorPlace> spots;
    for (std::size_t i = 0; i < state.corridors.size(); ++i) {
        const Corridor &corridor = state.streets().corridors[i];
        for (Distance offset = toDistance(1);
             corridor.kind == CorridorKind::Sidewalk && offset < corridor.length; offset += toDistance(1)) {
            if (hasRoomToWalk(corridor, offset))
                spots.push_back({CorridorId(i), offset});
        }
    }
    for (const CorridorPlace spot : shuffled(spots, m_random, [&](CorridorPlace place) {
             return state.model->heat[place.corridor.index()];
         })) {
        const std::optional<Candidate> walker =
            count-- > 0 ? draw(state, state.corridor(spot.corridor).admits) : std::nullopt;
        if (!walker)
            break;
        placeWalker(state, *walker, spot);
    }
}

void Population::fill(TrafficState &state, Problems &problems)
{
    const TrafficSettings &settings = *state.model->settings;
    fillBays(state, static_cast<int>(settings.vehicles * settings.parkedShare));
    fillLanes(state, settings.vehicles);
    m_wanted = state.wanderers;
    if (settings.pedestrians > 0)
        fillSidewalks(state, settings.pedestrians);
    const int walkers = static_cast<int>(m_created) - m_wanted;
    if (settings.vehicles > 0 && m_spots->empty())
        problems.error(
            Message("traffic.no-lanes",
                    "the map has no drivable lane that is at least 2.2 m wide and long enough for a vehicle"),
            settings.roadFile);
    else if (settings.vehicles > 0 && m_drawn == 0)
        problems.error(
            Message("traffic.no-archetype", "no vehicle archetype has a share and may use the map's lanes"),
            settings.origin.where());
    else if (m_wanted < settings.vehicles)
        problems.warning(Message("traffic.too-many-vehicles", "only %1 of the %2 vehicles fit on the map"),
                         settings.roadFile, {std::to_string(m_wanted), std::to_string(settings.vehicles)});
    if (walkers < settings.pedestrians)
        problems.warning(Message("traffic.too-many-pedestrians",
                                 "only %1 of the %2 pedestrians fit on the map's sidewalks"),
                         settings.roadFile, {std::to_string(walkers), std::to_string(settings.pedestrians)});
    openFlows(state, problems);
    feedFlows(state);
}

void Population::openFlows(const TrafficState &state, Problems &problems)
{
    for (const FlowEnds &ends : state.model->flows) {
        const Flow &flow = state.model->settings->flows[m_flowGauges.size()];
        GaugeSet &gauges = m_flowGauges.emplace_back(ends.gauges);
        if (gauges.isEmpty())
            continue;
        for (const Gauge gauge : {Gauge::Bicycle, Gauge::Car, Gauge::Large}) {
            const Stretch free = roomToStart(state, ends.from, gauge);
            if (std::min(free.to, state.corridor(ends.from.corridor).length) - free.from
                < toDistance(envelopeOf(gauge).length + 1))
                gauges.set(gauge, false);
        }
        if (gauges.isEmpty())
            problems.error(
                Message("traffic.no-room-to-start",
                        "the flow starts in a junction, or on a lane that is too short for its vehicles"),
                flow.origin.where());
    }
}

void Population::feedFlows(TrafficState &state)
{
    for (std::size_t i = 0; i < m_due.size(); ++i) {
        const Flow &flow = state.model->settings->flows[i];
        const FlowEnds &ends = state.model->flows[i];
        if (!flow.period.contains(state.now) || flow.perHour == 0.0)
            continue;
        if (m_due[i] >= 1.0 && !m_queued[i])
            m_queued[i] = draw(state, m_flowGauges[i]);
        if (m_queued[i] && tryPlace(state, *m_queued[i], ends.from, true, static_cast<int>(i))) {
            m_queued[i].reset();
            m_due[i] -= 1.0;
        }
        m_due[i] += flow.perHour * toSeconds(tickLength) / 3600;
    }
}

void Population::replenish(TrafficState &state)
{
    feedFlows(state);
    const int missing = m_wanted - state.wanderers;
    // Vehicles come in from the map's edge. They appear in mid-road only far from a focus, or if that falls
    // behind.
    const bool isFallingBehind = m_entries.empty() || missing * 12 > m_wanted;
    for (int attempt = 0; attempt < std::min(missing, 8 + m_wanted / 100); ++attempt) {
        CorridorPlace place =
            m_spots->empty() ? CorridorPlace() : (*m_spots)[m_random.below(m_spots->size())];
        const Detail detail = place.corridor ? state.detailOf(place.corridor) : Detail::Near;
        const bool isArriving = detail == Detail::Near || (detail == Detail::Ordinary && !isFallingBehind);
        if (isArriving && m_entries.empty())
            continue;
        place = isArriving ? CorridorPlace{m_entries[m_random.below(m_entries.size())]} : place;
        const std::optional<Candidate> candidate = draw(state, state.corridor(place.corridor).admits);
        const double hottest = isArriving ? m_hottestEntry : m_hottestSpot;
        if (candidate && m_random.chance(state.model->heat[place.corridor.index()] / hottest + coldestShare))
            tryPlace(state, *candidate, place, isArriving);
    }
}

} // namespace twinlane
