#include "core/traffic/Traffic.h"

#include "core/traffic/Invalidating.h"
#include "core/traffic/Prefetch.h"
#include "core/traffic/SignalHolds.h"
#include "core/traffic/Waking.h"

#include <utility>

namespace twinlane {

namespace {

constexpr Tick crashPause = toTicks(30);
constexpr Tick shakenFor = toTicks(8);

/// Drops what the next log, which starts at this tick, does not need.
void forgetBefore(Traveller &traveller, Tick tick)
{
    Trail &trail = traveller.trail;
    trail.schedule.forgetBefore(tick - slowestReaction - 12); // Jams are judged on the last seconds too.
    trail.decisions.erase(trail.decisions.begin(),
                          trail.decisions.begin() + (&trail.decisionAt(tick) - trail.decisions.data()));
    std::vector<Leg> &legs = trail.schedule.legs;
    const Distance rear = trail.schedule.at(tick).distance - traveller.character.length;
    std::size_t needed = trail.schedule.legAt(rear);
    while (needed > 0 && legs[needed].blend > 0
           && rear < legs[needed].start + legs[needed].blend + toDistance(2))
        --needed;
    const auto dropped = std::min(static_cast<std::uint32_t>(needed), traveller.firstHeld);
    legs.erase(legs.begin(), legs.begin() + dropped);
    traveller.firstHeld -= dropped;
    traveller.claimed -= dropped;
}

} // namespace

Traffic::Traffic(std::shared_ptr<const TrafficModel> model, const World &world, std::uint64_t seed)
    : m_state(std::move(model)),
      m_population(m_state, seed,
                   static_cast<std::size_t>(std::ranges::count(world.agents, AgentId(), &Agent::guest)))
{
    m_state.grip = Grip::at(world.weather.friction());
    m_interference.update(m_state, world);
    m_population.fill(m_state, m_problems);
    m_orders.carryOut(m_state, m_population, world, m_problems);
}

bool Traffic::advanceTo(Time time, const World &world, Profiler *profiler, Crew *crew)
{
    const Tick tickBefore = m_state.now;
    for (; timeOf(m_state.now) <= time; m_time = timeOf(m_state.now - 1))
        beginTick(world, profiler, crew);
    wakeDue(m_state, toSeconds(time - m_time) / toSeconds(timeOf(m_state.now) - m_time), crew);
    m_time = time;
    charge(profiler, Stage::Planning);
    return m_state.now != tickBefore;
}

/// Finishes the planning for the tick that has come, with the world as it is now, and turns to the next.
void Traffic::beginTick(const World &world, Profiler *profiler, Crew *crew)
{
    wakeDue(m_state, 1.0, crew);
    charge(profiler, Stage::Planning);
    m_state.grip = Grip::at(world.weather.friction());
    if (m_state.now % detailPeriod == 0 && !m_state.model->settings->foci.empty())
        updateDetail(world);
    m_interference.update(m_state, world);
    announceSignalHolds(m_state);
    charge(profiler, Stage::Interference);
    wakeDue(m_state, 1.0, crew);
    charge(profiler, Stage::Planning);
    turnToNextTick(m_state);
    std::erase_if(m_state.shaken,
                  [this](const auto &entry) { return entry.first + shakenFor < m_state.now; });
    m_population.replenish(m_state);
    m_orders.carryOut(m_state, m_population, world, m_problems);
    charge(profiler, Stage::Population);
}

void Traffic::updateDetail(const World &world)
{
    std::vector<FocusPoint> foci;
    for (const Focus &focus : m_state.model->settings->foci) {
        if (world[focus.entity].present)
            foci.push_back({focus, world[focus.entity].pose.position.xy()});
    }
    m_state.detail = levelsOfDetail(m_state.streets(), foci);
}

void Traffic::account(const Trail &trail, Time until)
{
    const Time from = std::max(m_logged, timeOf(trail.present.from));
    const Time to = std::min(until, timeOf(trail.present.until));
    if (to > from && isVehicle(m_state.model->settings->archetypes[trail.archetype].kind)) {
        m_vehicleTime += to - from;
        m_vehicleMetres += toMetres(trail.schedule.at(to).distance - trail.schedule.at(from).distance);
    }
}

TrafficLog Traffic::takeLog(Time time)
{
    constexpr std::size_t lookAhead = 6;
    std::vector<const Trail *> trails;
    trails.reserve(m_state.endedTrips.size() + m_state.travellers.size());
    for (const Trail &trail : m_state.endedTrips)
        trails.push_back(&trail);
    for (const Traveller &traveller : m_state.travellers) {
        if (traveller.activity != Activity::Vacant)
            trails.push_back(&traveller.trail);
    }
    const auto order = [](const Trail *trail) { return std::pair(trail->agent, trail->present.from); };
    if (!std::ranges::is_sorted(trails, {}, order))
        std::ranges::stable_sort(trails, {}, order);
    TrailTable::Builder table;
    table.reserve(trails);
    for (std::size_t i = 0; i < trails.size(); ++i) {
        prefetchTrail(*trails[std::min(i + lookAhead, trails.size() - 1)]);
        table.add(*trails[i]);
        account(*trails[i], time);
    }
    TrafficLog log{std::move(table).finish(), m_state.invalidations};

    // Planning runs a tick ahead, so what it has just ended belongs in the next log too.
    std::erase_if(m_state.endedTrips,
                  [time](const Trail &trail) { return timeOf(trail.present.until) <= time; });
    std::erase_if(m_state.invalidations, [time](const Invalidation &cut) { return cut.at <= tickAt(time); });
    for (std::size_t i = 0; i < m_state.travellers.size(); ++i) {
        prefetchTrail(m_state.travellers[std::min(i + lookAhead, m_state.travellers.size() - 1)].trail);
        if (m_state.travellers[i].activity != Activity::Vacant)
            forgetBefore(m_state.travellers[i], tickAt(time));
    }
    m_logged = time;
    return log;
}

void Traffic::unpack()
{
    if (const std::optional<PackedCrowd> packed = std::exchange(m_packed, std::nullopt))
        packed->unpackInto(m_state);
}

std::vector<AmbientHandle> Traffic::around(Vec2 point, double radius) const
{
    std::vector<CorridorId> corridors;
    for (const BandPiece *piece : m_state.streets().bands.near({point, {1, 0}, radius, radius}))
        corridors.push_back(piece->corridor);
    std::ranges::sort(corridors);
    corridors.erase(std::ranges::unique(corridors).begin(), corridors.end());
    std::vector<AmbientHandle> found;
    for (const CorridorId id : corridors) {
        for (const Occupant &occupant : m_state[id].occupants)
            found.push_back({occupant.slot, m_state[occupant.slot].trail.agent});
        for (const BayId bay : m_state.corridor(id).bays) {
            if (const Slot holder = m_state.bayHolders[bay.index()])
                found.push_back({holder, m_state[holder].trail.agent});
        }
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

std::vector<AmbientHandle> Traffic::shaken() const
{
    std::vector<AmbientHandle> found;
    found.reserve(m_state.shaken.size());
    for (const auto &[tick, slot] : m_state.shaken)
        found.push_back({slot, m_state[slot].trail.agent});
    return found;
}

std::optional<AmbientBody> Traffic::bodyAt(const RoadNetwork &network, AmbientHandle handle, Time time) const
{
    const Trail &trail = m_state[handle.slot].trail;
    if (!handle.agent || trail.agent != handle.agent || !trail.present.contains(tickAt(time)))
        return std::nullopt;
    const Body body = m_state.model->settings->archetypes[trail.archetype].body();
    return AmbientBody{body, postureAt(network, m_state.streets(), trail, body.box, time)};
}

void Traffic::crash(AmbientHandle handle, AgentId with)
{
    Traveller &traveller = m_state[handle.slot];
    if (traveller.trail.agent != handle.agent || traveller.activity != Activity::Travelling)
        return;
    holdBack(m_state, handle.slot, traveller.schedule().at(m_state.now).distance, InvalidationCause::Crash,
             with);
    traveller.pausedUntil = m_state.now + crashPause;
    traveller.hindrance = Hindrance::Crash;
    traveller.blocker = {};
    m_state.noteDecision(handle.slot, {Hindrance::Crash});
    m_state.wake(handle.slot, m_state.now);
}

std::optional<std::uint8_t> Traffic::lend(AmbientHandle handle)
{
    const Traveller &traveller = m_state[handle.slot];
    if (traveller.trail.agent != handle.agent || traveller.activity != Activity::Travelling
        || traveller.flow >= 0 || traveller.isOrdered || traveller.bay
        || m_ownCharacters.contains(handle.agent) || traveller.character.gauge != Gauge::Car
        || traveller.hindrance == Hindrance::Crash || !traveller.trail.present.contains(m_state.now - 1)
        || !traveller.trail.present.contains(m_state.now) || traveller.pausedUntil > m_state.now)
        return std::nullopt;
    const Schedule &schedule = traveller.schedule();
    const Progress at = schedule.at(m_state.now);
    const Leg &leg = schedule.legs[schedule.legAt(at.distance)];
    const Corridor &corridor = m_state.corridor(leg.corridor);
    // It must be able to stop before its lane ends, since its locks go with it.
    if (corridor.kind != CorridorKind::Lane || at.distance - traveller.span() < leg.start + leg.blend
        || at.reach() > leg.origin + corridor.length)
        return std::nullopt;
    const std::uint8_t archetype = traveller.trail.archetype;
    m_state.remove(handle.slot);
    ++m_state.wanderers;
    return archetype;
}

bool Traffic::takeBack(const RoadNetwork &network, const Agent &guest, std::uint8_t archetype,
                       double tolerance)
{
    const CorridorPlace near =
        guest.place.road ? m_state.streets().find(network, guest.place) : CorridorPlace();
    if (!near.corridor || m_state.corridor(near.corridor).kind != CorridorKind::Lane)
        return false;
    const Centerline &line = m_state.corridor(near.corridor).line;
    const Bounds box = guest.body.box.bounds();
    const Vec2 front = guest.pose.toWorld({box.max.x}).xy();
    const Vec2 rear = guest.pose.toWorld({box.min.x}).xy();
    const double along = line.nearest(front);
    if ((line.at(along).position.xy() - front).length() > tolerance
        || (line.at(along - guest.body.box.length).position.xy() - rear).length() > tolerance)
        return false;

    std::vector<Obstacle> &obstacles = m_state[near.corridor].obstacles;
    const std::vector<Obstacle> before = obstacles;
    std::erase_if(obstacles, [&](const Obstacle &obstacle) { return obstacle.entity == guest.guest; });
    const auto fitsAt = [&](double metres) {
        return m_population.readmit(m_state, guest.guest, archetype, {near.corridor, toDistance(metres)},
                                    toSpeed(guest.speed));
    };
    // Followers stop a little nearer to an obstacle than to one of their own.
    constexpr double leastJump = 0.25;
    const bool fits = fitsAt(along) || (tolerance > leastJump && fitsAt(along + tolerance));
    if (!fits)
        obstacles = before;
    return fits;
}

} // namespace twinlane
