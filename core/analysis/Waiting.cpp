#include "core/analysis/Waiting.h"

#include "core/analysis/Journey.h"
#include "core/sensors/Target.h"
#include "core/traffic/Posing.h"

namespace twinlane {

namespace {

constexpr std::size_t longestChain = 300;
constexpr double sight = 80.0;
constexpr double briskAcceleration = 1.0; ///< m/s². A steady platoon varies its speed by less.

class WaitFinder
{
public:
    WaitFinder(const History &history, const Frame &frame, const AgentSample &agent)
        : m_history(history),
          m_frame(frame),
          m_agent(agent),
          m_time(std::min(frame.time, history.end())),
          m_wait{agent.id}
    {
    }

    Wait find() &&
    {
        if (const std::optional<Trail> trail = m_history.trailAt(m_agent.id, m_time))
            readSchedule(*trail);
        else if (m_agent.status == AgentStatus::Crashed)
            m_wait.hindrance = Hindrance::Crash;
        else if (!readDriver())
            lookAhead();
        return m_wait;
    }

private:
    [[nodiscard]] const Streets &streets() const { return *m_history.traffic()->streets; }

    void readSchedule(const Trail &trail)
    {
        const Tick tick = tickAt(m_time);
        const Decision decision = decisionBehind(m_history, trail, tick);
        const Distance front = trail.schedule.at(tick).distance;
        m_wait.hindrance = tick >= trail.parksAt ? Hindrance::Parking : decision.hindrance;
        if (m_wait.hindrance == Hindrance::Signal)
            findSignal(trail.schedule, front);
        else if (m_wait.hindrance == Hindrance::Obstacle || m_wait.hindrance == Hindrance::LaneChange)
            findObstacle(trail.schedule, front);
        else if (m_wait.hindrance != Hindrance::None && m_wait.hindrance != Hindrance::Parking)
            m_wait.other = decision.other;
        if (m_wait.hindrance == Hindrance::Obstacle && !m_wait.other && !m_wait.blockage
            && m_agent.acceleration > 0.0)
            m_wait.hindrance = Hindrance::None; // It has gone.
    }

    void findSignal(const Schedule &schedule, Distance front)
    {
        const auto leg = std::ranges::find_if(schedule.legs, [&](const Leg &own) {
            return own.origin >= front && streets()[own.corridor].signal;
        });
        if (leg != schedule.legs.end())
            takeSignalOf(leg->corridor);
        else
            findSignalAfter(schedule.legs.back().corridor);
    }

    /// Its way is not known, so a light that is not green is the likeliest.
    void findSignalAfter(CorridorId lane)
    {
        for (const CorridorId next : streets()[lane].next) {
            const SignalGroupId group = streets()[next].signal;
            if (group
                && (!m_wait.signal
                    || m_history.traffic()->lights[group.index()].at(tickAt(m_time)) != Light::Green))
                takeSignalOf(next);
        }
    }

    void takeSignalOf(CorridorId entry)
    {
        m_wait.signal = streets()[entry].signal;
        m_wait.place = streets()[entry].line.front();
    }

    /// A schedule does not say which obstacle, so it is the first on its way.
    void findObstacle(const Schedule &schedule, Distance front)
    {
        const TrafficModel &model = *m_history.traffic();
        const std::vector<Target> stepped = nearby(false);
        for (Distance at = front; at < front + toDistance(2 * sight) && !m_wait.other && !m_wait.blockage;
             at += toDistance(1)) {
            const CorridorPlace place = placeOnWay(schedule, at);
            const Vec3 point = pointOnWay(streets(), schedule, at).position;
            for (const BlockedStretch &blocked : model.blocked) {
                if (blocked.corridor == place.corridor
                    && blocked.stretch.overlaps({place.offset, place.offset + toDistance(1)})
                    && model.settings->blockages[blocked.blockage].period.contains(tickAt(m_time))) {
                    m_wait.blockage = blocked.blockage;
                    m_wait.place = point;
                }
            }
            m_wait.other = firstIn({point.xy(), {1.0, 0.0}, 1.2, 1.2}, stepped);
        }
    }

    /// Returns false if its driver gives no reasons.
    bool readDriver()
    {
        using enum Rationale::Ground;
        const Cycle *cycle = m_history.cycleAt(m_agent.id, m_time);
        if (!cycle)
            return false;
        const auto own = std::ranges::find(cycle->rationales, cycle->inControl, &Rationale::part);
        if (own == cycle->rationales.end())
            return false;
        const std::map<Rationale::Ground, Hindrance> hindrances{
            {Following, Hindrance::Leader}, {Threat, Hindrance::Obstacle},
            {Signal, Hindrance::Signal},    {StopSign, Hindrance::StopSign},
            {NoRoom, Hindrance::Room},      {GivingWay, Hindrance::RightOfWay}};
        if (const auto found = hindrances.find(own->ground); found != hindrances.end()) {
            m_wait.hindrance = found->second;
            m_wait.other = own->object;
        }
        if (own->ground == Signal && m_history.traffic() && m_agent.place.road) {
            if (const CorridorId lane = streets().find(m_history.network(), m_agent.place).corridor)
                findSignalAfter(lane);
        }
        return true;
    }

    /// Whoever is on its way within a few seconds' drive.
    void lookAhead()
    {
        if (!isVehicle(m_history.bodyOf(m_agent).kind))
            return;
        const Journey way(m_history, m_agent.id, m_time, m_time + std::chrono::seconds(6));
        const std::vector<Target> others = nearby(true);
        const int reach = static_cast<int>(std::min(8.0 + 3 * m_agent.speed, sight));
        for (int metres = 1; metres < reach && !m_wait.other; ++metres)
            m_wait.other = firstIn(way.ahead(0, metres), others);
        m_wait.hindrance = m_wait.other ? Hindrance::Leader : Hindrance::None;
    }

    [[nodiscard]] std::vector<Target> nearby(bool includesScheduled) const
    {
        std::vector<Target> near;
        for (const AgentSample &other : m_frame.agents) {
            if (other.id != m_agent.id && (other.pose.position - m_agent.pose.position).length() < 2 * sight
                && (includesScheduled || !m_history.isAmbient(other.id) || m_history.castOf(other.id)))
                near.push_back(Target::of(other.id, m_history.bodyOf(other), other.pose, other.speed));
        }
        return near;
    }

    [[nodiscard]] AgentId firstIn(const Rectangle &area, const std::vector<Target> &targets) const
    {
        const auto found = std::ranges::find_if(targets, [&](const Target &target) {
            return target.shape.overlaps(area) && target.isLevelWith(m_agent.pose.position);
        });
        return found == targets.end() ? AgentId() : found->id;
    }

    const History &m_history;
    const Frame &m_frame;
    const AgentSample &m_agent;
    Time m_time;
    Wait m_wait;
};

/// Whether a signal, or a stretch to keep clear, begins within this stretch of a corridor and what follows
/// it.
bool hasGateIn(const Streets &streets, CorridorId id, Stretch stretch)
{
    const Corridor &corridor = streets[id];
    const auto isWithin = [&](Distance at) { return stretch.from <= at && at < stretch.to; };
    if ((corridor.signal && isWithin(0)) || std::ranges::any_of(corridor.keepClear, isWithin, &Stretch::from))
        return true;
    return corridor.length > 0 && stretch.to > corridor.length
           && std::ranges::any_of(corridor.next, [&](CorridorId next) {
                  return hasGateIn(streets, next,
                                   {stretch.from - corridor.length, stretch.to - corridor.length});
              });
}

bool isSlowedAt(const Schedule &schedule, Tick tick)
{
    const Speed next = schedule.at(tick + 1).speed;
    return next == 0 || next < schedule.at(tick).speed;
}

/// A decision names one hindrance for all the ticks that it makes firm, and those may include the approach to
/// a gate, the wait, and the drive through and beyond it. What is met at a gate counts only while the agent
/// brakes for its line or stands there. A red light counts from afar.
bool isFeltAt(const Streets &streets, const Schedule &schedule, const Decision &decision, Tick tick)
{
    using enum Hindrance;
    constexpr Distance shortOfGate = toDistance(4); // Less than the second in a queue is.
    constexpr std::array atGates{Signal, StopSign, Lock, RightOfWay, Room};
    if (std::ranges::count(atGates, decision.hindrance) == 0)
        return decision.hindrance != None;
    if (decision.hindrance == Signal && decision.firmUntil > tick
        && schedule.at(decision.firmUntil).speed == 0)
        return true;
    const CorridorPlace rest = placeOnWay(schedule, schedule.at(tick + 1).reach());
    return isSlowedAt(schedule, tick)
           && hasGateIn(streets, rest.corridor, {rest.offset - toDistance(0.1), rest.offset + shortOfGate});
}

Decision decisionThatMadeFirm(const History &history, const Trail &trail, Tick tick)
{
    Decision own = trail.decisionAt(tick);
    while (own.at > trail.present.from && own.hindrance != Hindrance::Obstacle
           && own.hindrance != Hindrance::Crash) {
        Decision before = trail.decisionAt(own.at - 1);
        if (before.at >= own.at && own.at > 0) { // It is in the chunk before.
            if (const std::optional<Trail> earlier = history.trailAt(trail.agent, timeOf(own.at - 1)))
                before = earlier->decisionAt(own.at - 1);
        }
        const bool wasCut = before.firmUntil > own.firmUntil;
        if (before.at >= own.at || before.firmUntil <= tick || wasCut)
            break;
        own = before;
    }
    return own;
}

/// Whether what holds the other back is a cause of the wait for it. One who gives way waits because the other
/// is expected, and not because that is delayed. A lock ends on time unless its holder has come to a stand.
bool passesOn(const Wait &wait, const Wait &others, const AgentSample &other)
{
    if (wait.hindrance == Hindrance::RightOfWay) // Room in a roundabout goes to those who wait in it.
        return others.hindrance == Hindrance::Room || others.hindrance == Hindrance::Crash;
    return wait.hindrance != Hindrance::Lock || other.speed == 0.0;
}

/// The other has booked its way if it holds a lock, or is followed by the very one to whom it gave way.
Wait::Release releaseOf(const Wait &wait, const Wait &others, const AgentSample &other)
{
    if (others.hindrance == Hindrance::RightOfWay
        && (wait.hindrance == Hindrance::Lock || others.other == wait.agent))
        return Wait::Release::GoesFirst;
    return others.hindrance == Hindrance::Leader && other.acceleration >= briskAcceleration
               ? Wait::Release::PullsAway
               : Wait::Release::None;
}

} // namespace

Decision decisionBehind(const History &history, const Trail &trail, Tick tick)
{
    const auto isFelt = [&](const Decision &decision) {
        return isFeltAt(*history.traffic()->streets, trail.schedule, decision, tick);
    };
    const Decision own = decisionThatMadeFirm(history, trail, tick);
    Decision latest = trail.decisionAt(tick);
    if (isFelt(own))
        return own;
    if (isFelt(latest))
        return latest;
    if (own.hindrance != Hindrance::None && isSlowedAt(trail.schedule, tick)) {
        // The gate has hidden whom it brakes for beyond it, and the next decision tells.
        const std::optional<Trail> later =
            history.trailAt(trail.agent, std::min(timeOf(own.firmUntil), history.end()));
        if (const Decision next = later ? later->decisionAt(own.firmUntil) : own;
            next.hindrance == Hindrance::Leader)
            return next;
    }
    if (trail.schedule.at(tick + 1).speed == 0) // Nobody stands for nothing.
        return own.hindrance == Hindrance::None ? latest : own;
    latest.hindrance = Hindrance::None;
    latest.other = {};
    return latest;
}

std::vector<Wait> chainOfWaits(const History &history, const Frame &frame, AgentId agent)
{
    std::vector<Wait> chain;
    for (const AgentSample *next = frame.find(agent);
         next && chain.size() < longestChain && std::ranges::count(chain, next->id, &Wait::agent) == 0;
         next = frame.find(chain.back().other)) {
        const Wait wait = WaitFinder(history, frame, *next).find();
        if (!chain.empty() && !passesOn(chain.back(), wait, *next))
            break;
        const Wait::Release release =
            chain.empty() ? Wait::Release::None : releaseOf(chain.back(), wait, *next);
        chain.push_back(release == Wait::Release::None ? wait : Wait{.agent = next->id, .release = release});
    }
    return chain;
}

} // namespace twinlane
