#include "core/analysis/Incidents.h"

#include "core/analysis/Proximity.h"
#include "core/history/TrafficQueries.h"
#include "core/sensors/Target.h"

namespace twinlane {

namespace {

using Kind = Incident::Kind;

constexpr std::chrono::seconds oneSecond(1);
constexpr std::chrono::seconds sameIncident(5);
constexpr std::size_t stationsPerSecond = oneSecond / Journey::interval;

/// The ground that it covers within about a second either way, if it goes straight.
Rectangle sweepOf(const Target &target)
{
    Rectangle sweep = target.shape;
    sweep.halfLength += 1.1 * target.velocity.length();
    sweep.halfWidth += 0.6;
    return sweep;
}

/// Looking at every pair closely would take too long, so one frame picks those worth it.
class Search
{
public:
    Search(const History &history, Time second)
        : m_history(history), m_second(second), m_frame(history.frameAt(second))
    {
        std::vector<Target> targets;
        targets.reserve(m_frame.agents.size());
        for (const AgentSample &agent : m_frame.agents)
            targets.push_back(Target::of(agent.id, history.bodyOf(agent), agent.pose, agent.speed));
        m_grid.assign(std::move(targets));
        for (const Invalidation *cut : invalidationsIn(history, second - sameIncident, second + oneSecond))
            m_shaken.insert(cut->agent);
    }

    SecondsFindings run() &&
    {
        for (const Target &own : m_grid.all()) {
            const AgentSample &agent = m_frame.agents[static_cast<std::size_t>(&own - m_grid.all().data())];
            if (isUnplanned(own.id))
                watch(agent, own);
            if (agent.speed != 0.0 && mayCross(agent))
                findEncroachments(agent, own);
        }
        return std::move(m_found);
    }

private:
    [[nodiscard]] bool isUnplanned(AgentId agent) const
    {
        return !m_history.isAmbient(agent) || m_shaken.contains(agent)
               || (m_history.castOf(agent) && !m_history.trailAt(agent, m_second));
    }

    [[nodiscard]] bool isDriven(const AgentSample &agent) const
    {
        return isVehicle(m_history.bodyOf(agent).kind);
    }

    [[nodiscard]] bool mayCross(const AgentSample &agent) const
    {
        return isUnplanned(agent.id) || !isDriven(agent) || !agent.place.road
               || !m_history.network().road(agent.place.road).junction.empty();
    }

    /// From a second before. A short one is enough for crossings.
    const Journey &journeyOf(AgentId agent, bool isLong)
    {
        return m_journeys
            .try_emplace({agent, isLong}, m_history, agent, m_second - oneSecond,
                         m_second + (isLong ? incident::foresight : oneSecond))
            .first->second;
    }

    std::vector<const Target *> around(const Target &own, double radius) const
    {
        std::vector<const Target *> near;
        m_grid.collect(own.shape.center, radius, near);
        std::erase(near, &own);
        return near;
    }

    void note(Kind kind, AgentId first, AgentId second, const Journey &journey, std::size_t index,
              double value)
    {
        m_found.incidents.push_back({kind, journey.timeOf(index), first, second, value,
                                     withZ(journey[index].shape.center, journey[index].z)});
    }

    void watch(const AgentSample &agent, const Target &own)
    {
        constexpr double fastestOther = 20.0;
        constexpr double slack = 6.0;
        if (isDriven(agent))
            findHardBraking(agent.id);
        for (const Target *other :
             around(own, std::min((std::abs(agent.speed) + fastestOther) * incident::ttcHorizon, 250.0))) {
            const double apart =
                (other->shape.center - own.shape.center).length() - own.radius() - other->radius();
            const AgentSample &theirs = *m_frame.find(other->id);
            const bool isDone = other->id < own.id && isUnplanned(other->id);
            if (!isDone && (isDriven(agent) || isDriven(theirs))
                && apart < (own.velocity - other->velocity).length() * incident::ttcHorizon + slack)
                findCloseCall(own.id, other->id);
        }
    }

    /// It has to last, since a scenario may set a speed at once.
    void findHardBraking(AgentId agent)
    {
        const Journey &journey = journeyOf(agent, true);
        const auto brakingAt = [&](std::size_t i) {
            return journey[i].status == AgentStatus::Moving
                       ? -std::copysign(1.0, journey[i].speed) * journey[i].acceleration
                       : 0.0;
        };
        for (std::size_t i = stationsPerSecond; i < 2 * stationsPerSecond; ++i) {
            if (const double braking = std::min({brakingAt(i), brakingAt(i + 1), brakingAt(i + 2)});
                braking >= incident::hardBraking)
                note(Kind::HardBraking, agent, {}, journey, i, braking);
        }
    }

    void findCloseCall(AgentId first, AgentId second)
    {
        constexpr double leastClosing = 1.0;
        const Journey &a = journeyOf(first, true);
        const Journey &b = journeyOf(second, true);
        for (std::size_t i = stationsPerSecond; i < 2 * stationsPerSecond; ++i) {
            const double closing = (a[i].velocity() - b[i].velocity()).length();
            const double ttc =
                closing > leastClosing ? timeToCollision(a, b, i, incident::ttcHorizon) : infinity;
            m_found.leastTtc = std::min(m_found.leastTtc, ttc);
            const bool takesHardBraking = closing > 2 * ttc * toMetresPerSecondSquared(comfortableBraking);
            if (ttc > 0.0 && ttc < (takesHardBraking ? incident::shortTtc : incident::alarmingTtc))
                note(Kind::CloseCall, std::min(first, second), std::max(first, second), a, i, ttc);
        }
    }

    void findEncroachments(const AgentSample &agent, const Target &own)
    {
        constexpr double fastestOther = 17.0;
        const Rectangle sweep = sweepOf(own);
        for (const Target *other : around(own, sweep.halfLength + fastestOther)) {
            if (other->velocity == Vec2() || own.shape.forward.dot(other->shape.forward) > 0.95
                || !sweep.overlaps(sweepOf(*other)))
                continue;
            const AgentSample &theirs = *m_frame.find(other->id);
            if ((other->id < own.id && mayCross(theirs)) || !(isDriven(agent) || isDriven(theirs)))
                continue;
            const Journey &a = journeyOf(own.id, false);
            const Journey &b = journeyOf(other->id, false);
            for (std::size_t i = stationsPerSecond; i < 2 * stationsPerSecond; ++i) {
                if (const double pet = postEncroachmentTime(a, b, i, incident::shortPet);
                    pet > 0.0 && pet < infinity)
                    note(Kind::Encroachment, std::min(own.id, other->id), std::max(own.id, other->id), a, i,
                         pet);
            }
        }
    }

    const History &m_history;
    Time m_second;
    Frame m_frame;
    TargetGrid m_grid;
    std::set<AgentId> m_shaken;
    std::map<std::pair<AgentId, bool>, Journey> m_journeys;
    SecondsFindings m_found;
};

} // namespace

SecondsFindings findIncidents(const History &history, Time second)
{
    SecondsFindings found = Search(history, second).run();
    found.incidents = consolidated(std::move(found.incidents), {});
    return found;
}

std::vector<Incident> consolidated(std::vector<Incident> found, const std::vector<Collision> &collisions)
{
    std::vector<Incident> all;
    std::multimap<std::pair<AgentId, AgentId>, Time> crashes;
    for (const Collision &collision : collisions) {
        all.push_back({Kind::Collision, collision.time, collision.first, collision.second,
                       collision.relativeSpeed, collision.place});
        crashes.emplace(std::minmax(collision.first, collision.second), collision.time);
    }
    const auto endsInCrash = [&](const Incident &own) {
        const auto [from, to] = crashes.equal_range({own.first, own.second});
        return std::any_of(from, to, [&](const auto &crash) {
            return std::chrono::abs(crash.second - own.time) < sameIncident;
        });
    };
    std::ranges::sort(
        found, {}, [](const Incident &own) { return std::tuple(own.first, own.second, own.time, own.kind); });
    const Incident *previous = nullptr;
    for (const Incident &own : found) {
        if (endsInCrash(own))
            continue;
        const bool goesOn = previous && previous->first == own.first && previous->second == own.second
                            && own.time - previous->time < sameIncident;
        if (!goesOn)
            all.push_back(own);
        else if (own.gravity() < all.back().gravity())
            all.back() = own;
        previous = &own;
    }
    std::ranges::stable_sort(all, {}, &Incident::time);
    return all;
}

const Incident *worstNearMiss(const std::vector<Incident> &incidents)
{
    const Incident *worst = nullptr;
    for (const Incident &own : incidents)
        worst = own.isNearMiss() && (!worst || own.value < worst->value) ? &own : worst;
    return worst;
}

} // namespace twinlane
