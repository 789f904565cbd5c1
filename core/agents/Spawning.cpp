#include "core/agents/Spawning.h"

#include "core/agents/Assembly.h"

namespace twinlane::agents {

namespace {

constexpr double leastTimeToCollision = 2.0;
constexpr std::chrono::seconds longestWait(5);
constexpr double speedStep = 10 / 3.6;
constexpr double legacyMargin = 50.0;

/// The leader brakes at 10 m/s², and the follower at 6 a second later.
bool canBrakeBehind(double speed, double gap, double leaderSpeed)
{
    return speed + speed * speed / 12 < gap + leaderSpeed * leaderSpeed / 20;
}

double slowedFor(double speed, double gap, double leaderSpeed)
{
    while (speed > 0.0 && !canBrakeBehind(speed, gap, leaderSpeed))
        speed -= speedStep;
    return std::max(speed, 0.0);
}

Shares<const TrafficGroup *> groupsFor(const Spawner &spawner, int rank)
{
    Shares<const TrafficGroup *> groups;
    for (std::size_t i = 0; i < spawner.groups.values.size(); ++i) {
        if (const TrafficGroup &group = spawner.groups.values[i];
            (rank == 0 ? group.usesOuterLane : group.usesInnerLanes) && group.agents.total() > 0.0)
            groups.add(&group, spawner.groups.weights[i]);
    }
    return groups;
}

double speedOf(const Spawner &spawner, const TrafficGroup &group, int rank, int laneId, const Body &body,
               Random &random)
{
    constexpr std::array legacyCaps{46.51, 40.99, 35.86};
    constexpr double heavyCap = 25.0;
    double speed = group.speed.draw(random);
    for (std::size_t i = 0; std::cmp_less(i, rank) && !group.homogeneity.empty(); ++i)
        speed *= 2 - group.homogeneity[std::min(i, group.homogeneity.size() - 1)];
    if (spawner.isLegacy)
        speed = std::min(
            speed, body.kind == AgentKind::Truck || body.kind == AgentKind::Bus
                       ? heavyCap
                       : legacyCaps.at(static_cast<std::size_t>(std::clamp(std::abs(laneId), 1, 3) - 1)));
    return std::max(std::min({speed, body.performance.maxSpeed, 200.0}), 0.0);
}

std::vector<SpawnArea> areasOf(const Spawner &spawner, const RoadNetwork &network)
{
    std::vector<SpawnArea> areas = spawner.areas;
    for (const Road &road : network.roads()) {
        if (spawner.areas.empty() && road.junction.empty())
            areas.push_back({.roads = {road.id}});
    }
    return areas;
}

} // namespace

Spawning::Spawning(const Profiles &profiles, const World &world, AgentId ego, Problems &problems)
    : m_profiles(&profiles)
{
    if (!profiles.experiment)
        return;
    const LanePlace place = ego ? world[ego].place : LanePlace();
    m_spawners = profiles.experiment->drawSpawners(
        world.seed, place.road ? world.network->road(place.road).id : "", place.s);
    for (std::size_t i = 0; i < m_spawners.size(); ++i) {
        const Spawner &spawner = m_spawners[i];
        for (const SpawnArea &area : areasOf(spawner, *world.network)) {
            const std::vector<Stream> streams = Stream::of(*world.network, area, !spawner.isPreRun);
            if (streams.empty() && area.where.line > 0)
                problems.warning(
                    Message("spawn.no-lane", "the map has no driving lane here, so nobody is spawned"),
                    area.where);
            for (const std::string &road : area.roads) {
                if (!streams.empty() && !world.network->findRoad(road))
                    problems.warning(Message("spawn.no-road", "the map has no road '%1' to spawn on"),
                                     area.where, {road});
            }
            for (const Stream &stream : streams) {
                if (spawner.isPreRun || !spawner.areas.empty() || stream.beginsAtEdge())
                    m_sources.push_back(
                        {i, stream, Random(world.seed, streamOf("spawner") + m_sources.size())});
            }
        }
    }
}

double Spawning::drawSpeed(const World &world, const Agent &agent, Random &random) const
{
    const int rank = agent.track ? rankOf(world.network->lanes(), agent.track->lane) : 0;
    for (const Spawner &spawner : m_spawners) {
        if (const auto group =
                std::ranges::find(spawner.groups.values, true,
                                  rank == 0 ? &TrafficGroup::usesOuterLane : &TrafficGroup::usesInnerLanes);
            group != spawner.groups.values.end())
            return speedOf(spawner, *group, rank, agent.place.lane, agent.body, random);
    }
    return 0.0;
}

std::optional<Spawning::Candidate> Spawning::roll(Source &source) const
{
    const Spawner &spawner = m_spawners[source.spawner];
    const std::uint64_t seed = source.random.next();
    Random random(seed, 0);
    const TrafficGroup *group = groupsFor(spawner, source.stream.rank()).draw(random);
    if (!group)
        return std::nullopt;
    const auto spec = std::make_shared<AgentSpec>(assemble(*m_profiles, group->agents.draw(random), seed));
    const double speed =
        speedOf(spawner, *group, source.stream.rank(), source.stream.laneId(), spec->vehicle.body, random);
    const double timeGap = std::max(group->timeGap.draw(random), 0.0);
    return Candidate{{spec, seed, {}, speed},
                     timeGap + (random.chance(group->platoonRate) ? 0.0 : random.between(0, 10))};
}

void Spawning::fill(const World &world, const Admit &admit)
{
    for (Source &source : m_sources) {
        if (!m_spawners[source.spawner].isPreRun)
            continue;
        const double length = source.stream.length();
        std::vector<Stream::Occupant> there = source.stream.occupants(world);
        const auto beyond = std::ranges::upper_bound(there, length, {}, &Stream::Occupant::rear);
        const std::optional<Stream::Occupant> next =
            beyond == there.end() ? std::nullopt : std::optional(*beyond);
        there.erase(beyond, there.end());
        // What lies between those who are there already stays free.
        fillBetween(source, there.empty() ? std::nullopt : std::optional(there.back()), next, length, admit);
        if (!there.empty())
            fillBetween(source, {}, there.front(), there.front().rear, admit);
    }
}

void Spawning::fillBetween(Source &source, std::optional<Stream::Occupant> follower,
                           std::optional<Stream::Occupant> leader, double end, const Admit &admit) const
{
    constexpr double timeToEdge = 4.0;
    const Spawner &spawner = m_spawners[source.spawner];
    const Stream &stream = source.stream;
    for (std::optional<Candidate> next = roll(source); next; next = roll(source)) {
        Arrival &arrival = next->arrival;
        const Bounds box = arrival.spec->vehicle.body.box.bounds();
        double &speed = arrival.speed;
        double front =
            stream.endsAtEdge()
                ? std::min(end, stream.length() - (spawner.isLegacy ? legacyMargin : timeToEdge * speed))
                : end;
        if (leader) {
            front = std::min(front,
                             leader->rear
                                 - std::max(next->timeGap * speed, std::max(spawner.buffer, 0.5)
                                                                       + (spawner.isLegacy ? speed : 0.0)));
            const double gap = leader->rear - front;
            speed = spawner.isLegacy ? slowedFor(speed, gap, leader->speed)
                                     : std::min(speed, leader->speed + gap / leastTimeToCollision);
        }
        const double rear = front - box.size().x;
        if (rear < (spawner.isLegacy && stream.beginsAtEdge() ? legacyMargin : 0.0)
            || (follower
                && (rear - follower->front < spawner.buffer
                    || !canBrakeBehind(follower->speed, rear - follower->front, speed))))
            return;
        arrival.track = stream.trackAt(rear - box.min.x);
        admit(arrival);
        leader = {rear, front, speed};
    }
}

std::optional<double> Spawning::entrySpeed(const Source &source, const Candidate &next, const World &world,
                                           Time now) const
{
    const double speed = next.arrival.speed;
    const double length = next.arrival.spec->vehicle.body.box.length;
    const double buffer = m_spawners[source.spawner].buffer;
    const std::vector<Stream::Occupant> there = source.stream.occupants(world);
    const auto leader =
        std::ranges::find_if(there, [](const Stream::Occupant &occupant) { return occupant.front > 0.0; });
    if (leader != there.begin()
        && !canBrakeBehind(std::prev(leader)->speed, -std::prev(leader)->front - buffer, speed))
        return std::nullopt;
    if (leader == there.end())
        return speed;
    const double gap = leader->rear - length;
    if (gap < buffer)
        return std::nullopt;
    const double possible =
        slowedFor(std::min(speed, leader->speed + gap / leastTimeToCollision), gap, leader->speed);
    const bool waitingMayHelp = leader->speed > 0.5 && now < source.due + longestWait;
    return possible < speed && waitingMayHelp ? std::nullopt : std::optional(possible);
}

void Spawning::feed(const World &world, Time now, const Admit &admit)
{
    for (Source &source : m_sources) {
        if (m_spawners[source.spawner].isPreRun || source.due > now)
            continue;
        if (source.next) {
            const std::optional<double> speed = entrySpeed(source, *source.next, world, now);
            if (!speed)
                continue;
            Arrival &arrival = source.next->arrival;
            arrival.speed = *speed;
            arrival.track = source.stream.trackAt(-arrival.spec->vehicle.body.box.bounds().min.x);
            admit(arrival);
        }
        source.next = roll(source);
        source.due = source.next ? now + fromSeconds(source.next->timeGap) : Time::max();
    }
}

} // namespace twinlane::agents
