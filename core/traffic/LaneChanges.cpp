#include "core/traffic/LaneChanges.h"

#include "core/traffic/Gaps.h"
#include "core/traffic/Invalidating.h"
#include "core/traffic/Wayfinding.h"

namespace twinlane {

namespace {

constexpr Speed worthOvertaking = toSpeed(2);
/// From this limit on, traffic keeps to the kerb and overtakes only on the other side.
constexpr Speed openRoad = toSpeed(19);
constexpr Distance urgentWithin = toDistance(200);
/// One who is cornered makes do with this much less of a gap, since hard braking leaves queues tight.
constexpr Distance squeeze = toDistance(1.5);

class LaneChanger
{
public:
    explicit LaneChanger(Course &course)
        : m_course(course),
          m_state(course.state()),
          m_traveller(course.traveller()),
          m_character(m_traveller.character),
          m_leg(m_traveller.lastClaimed()),
          m_corridor(m_state.corridor(m_leg.corridor)),
          m_tick(course.schedule().firmUntil()),
          m_at(course.schedule().firmEnd())
    {
    }

    bool consider()
    {
        if (m_corridor.sides.empty() || m_traveller.bay)
            return false;
        if (std::ranges::any_of(m_corridor.sides,
                                [this](const Side &side) { return m_course.isOutOfBounds(side.other); })) {
            m_course.refer();
            return false;
        }
        const NeededChange needed = neededChange(m_state, m_traveller, m_leg);
        const Distance left = needed.latest == unbounded ? laneChangeNotice : needed.latest - m_at.reach();
        if (!needed.to || left > laneChangeNotice) {
            m_state.dismissHelper(m_course.slot());
            if (isSettled() && m_state.detailOf(m_leg.corridor) != Detail::Far)
                changeForGain();
            return false;
        }
        if (m_state.isDivided) { // It may hold others back, and that spreads.
            m_course.refer();
            return false;
        }
        const auto side = std::ranges::find_if(m_corridor.sides, [&](const Side &candidate) {
            return candidate.other == needed.to && isUsable(candidate);
        });
        m_isCornered = side != m_corridor.sides.end() && isCornered(needed, *side);
        if (m_isCornered && isHeld(side->other))
            return !turnBack(*side);
        if (side == m_corridor.sides.end() || !(isSettled() || m_isCornered) || blendOn(*side) == 0
            || isBarred(*side))
            m_state.dismissHelper(m_course.slot()); // Nobody waits for one who could not come.
        else if (change(*side, left < urgentWithin))
            return false;
        else if (left < toDistance(isOpenRoad(needed.to) ? 100 : 30))
            askToBeLetIn(needed.to);
        return needed.latest != unbounded;
    }

private:
    /// Whether all of it is in this lane now, and it holds no lock ahead.
    [[nodiscard]] bool isSettled() const
    {
        // It cannot be listed twice on a lane, so the one that it came from must be released first.
        return (m_leg.blend == 0 || m_traveller.firstHeld + 1 == m_traveller.claimed)
               && m_traveller.cleared <= m_at.distance;
    }

    /// Whether it stands before a lasting obstacle with no room left to do things in order: to finish one
    /// lane change before it begins the next, or to get all the way into the next lane.
    [[nodiscard]] bool isCornered(const NeededChange &needed, const Side &side) const
    {
        if (needed.closesAt == unbounded || m_at.speed > 0 || m_tick > m_state.now
            || m_traveller.cleared > m_at.distance)
            return false;
        const Distance settled = m_leg.start + m_leg.blend + m_character.length;
        const bool isStraddling = m_leg.blend > 0 && m_at.distance < settled;
        if (isStraddling)
            return needed.latest < settled;
        const auto isClose = [&](const Obstacle &obstacle) {
            return obstacle.isLasting && obstacle.stretch.overlaps(roomNeededOn(side));
        };
        return isSettled() && std::ranges::any_of(m_state[side.other].obstacles, isClose);
    }

    /// Whether the agent is still listed on a lane that it is leaving.
    [[nodiscard]] bool isHeld(CorridorId lane) const
    {
        const std::vector<Leg> &legs = m_course.schedule().legs;
        return std::any_of(legs.begin() + m_traveller.firstHeld, legs.begin() + m_traveller.claimed,
                           [lane](const Leg &leg) { return leg.corridor == lane; });
    }

    /// Breaks off a lane change. The agent still has its place in the lane that it came from, so only the way
    /// ahead must be free.
    bool turnBack(const Side &side)
    {
        Schedule &schedule = m_course.schedule();
        const Leg from = schedule.legs[m_traveller.firstHeld];
        const Leg leg{from.corridor, from.origin, m_at.distance, blendOn(side)};
        if (m_traveller.firstHeld + 2 != m_traveller.claimed || leg.blend == 0 || isBarred(side))
            return false;
        const Distance front = m_at.distance - leg.origin;
        const auto isClear = [&](const Neighbour &leader) {
            return leader.rearAt(m_state.now).distance >= front + m_character.gap - squeeze;
        };
        if (const Gap gap(m_state, leg.corridor, front); !std::ranges::all_of(gap.leaders(), isClear))
            return false;
        const Slot slot = m_course.slot();
        if (m_traveller.letsIn)
            m_state.dismissHelper(m_traveller.letsIn);
        m_state.dropLegsFrom(slot, m_traveller.claimed);
        schedule.legs.push_back(leg);
        m_state.claimLegBack(slot);
        m_course.begin(slot);
        finishChange();
        return true;
    }

    void finishChange()
    {
        m_traveller.stuckSince = never;
        m_state.dismissHelper(m_course.slot());
        m_state.wakeWaitersOf(m_course.slot());
    }

    [[nodiscard]] Distance rearNow() const
    {
        return m_course.schedule().at(m_state.now).distance - m_character.length;
    }

    [[nodiscard]] bool isUsable(const Side &side) const
    {
        const Stretch own = side.own.shifted(m_leg.origin);
        return m_state.corridor(side.other).admits.has(m_character.gauge)
               && own.from + m_character.gap <= rearNow()
               && std::max(m_at.distance + shortestBlend(m_character), m_at.reach() + m_character.setBack)
                      <= own.to;
    }

    /// The speed that a lane promises for the next several seconds.
    [[nodiscard]] Speed prospect(CorridorId lane, Distance offset, std::optional<Neighbour> leader) const
    {
        constexpr Tick foresight = toTicks(8);
        const auto behind = [&](Progress rear) {
            return rear.speed + std::max(rear.distance - offset - 6 * rear.speed, 0) / (2 * foresight);
        };
        Speed speed = m_state.grip.eased(desiredSpeed(m_character, m_state.corridor(lane).limitAt(offset)));
        if (leader) {
            const Schedule &theirs = leader->traveller->schedule();
            speed = std::min(speed, behind({leader->rearAt(m_tick).distance,
                                            std::min(theirs.at(m_tick).speed, theirs.firmEnd().speed)}));
        }
        for (const Obstacle &obstacle : m_state[lane].obstacles) {
            if (obstacle.stretch.to > offset && obstacle.speed > 0)
                speed = std::min(speed, behind({obstacle.stretch.from, obstacle.speed}));
            else if (obstacle.stretch.to > offset && obstacle.stretch.from < offset + laneChangeNotice
                     && lane != m_leg.corridor)
                return 0;
        }
        return speed;
    }

    [[nodiscard]] std::optional<Neighbour> ownLeader() const
    {
        const std::size_t position = m_state.positionOn(m_course.slot(), m_leg);
        if (position == 0)
            return std::nullopt;
        const Occupant &ahead = m_state[m_leg.corridor].occupants[position - 1];
        return Neighbour{ahead.slot, &m_state[ahead.slot], ahead.origin};
    }

    [[nodiscard]] bool leadsOn(CorridorId lane, Distance offset) const
    {
        const Routes *routes = m_state.routesOf(m_traveller);
        const Corridor &corridor = m_state.corridor(lane);
        if (corridor.changesNeeded(m_character.gauge) > 0)
            return false;
        if (!routes
            || routes->costOfStaying(m_state.streets(), {lane, offset})
                   <= routes->cost(m_leg.corridor) + Routes::laneChangeCost)
            return true;
        return corridor.length - offset > 2 * laneChangeNotice;
    }

    /// To overtake, to join a shorter queue, or to keep to the kerb.
    void changeForGain()
    {
        const Distance offset = m_at.distance - m_leg.origin;
        const SpeedStep &limit = m_corridor.limitAt(offset);
        const Speed desired = m_state.grip.eased(desiredSpeed(m_character, limit));
        const std::optional<Neighbour> leader = ownLeader();
        if (leader && leader->finalRear() - offset < std::max(shortestBlend(m_character), 6 * m_at.speed))
            return; // It is too close to pull out.
        Speed here = prospect(m_leg.corridor, offset, leader);
        if (m_traveller.letsIn) // It would rather make way than wait.
            here = std::min(here, m_state[m_traveller.letsIn].schedule().firmEnd().speed);
        const bool keepsToKerb = limit.limit >= openRoad || m_character.gauge == Gauge::Bicycle;
        const bool isHeldUp = here + worthOvertaking < desired;
        // In town, where lanes differ little, a driver thinks of it only now and then.
        if (!keepsToKerb && !(isHeldUp && m_traveller.random.chance(0.5)))
            return;
        for (const Side &side : m_corridor.sides) {
            const bool returnsToKerb = side.isKerbside && keepsToKerb;
            const bool isGuests =
                m_traveller.letsIn && m_state[m_traveller.letsIn].lastClaimed().corridor == side.other;
            if (side.isSolid || isGuests || !(isHeldUp || returnsToKerb) || !isUsable(side))
                continue;
            const Distance level = m_state.streets().levelWith(m_leg.corridor, offset, side.other);
            if (!leadsOn(side.other, level))
                continue;
            const Gap gap(m_state, side.other, level - (m_at.distance - rearNow() - m_character.length));
            const Speed there =
                prospect(side.other, level,
                         gap.leaders().empty() ? std::nullopt : std::optional(gap.leaders().front()));
            const bool isBetter =
                returnsToKerb && here > openRoad / 2 ? there >= desired : there >= here + worthOvertaking;
            if (isBetter && change(side, false))
                return;
        }
    }

    /// Some three seconds long, but over before whatever is ahead in the old lane. Zero if that is too short.
    [[nodiscard]] Distance blendOn(const Side &side) const
    {
        Distance room = m_leg.origin + side.own.to - m_at.distance;
        const Gap own(m_state, m_leg.corridor, rearNow() + m_character.length - m_leg.origin);
        for (const Neighbour &leader : own.leaders())
            room = std::min(room, m_leg.origin + leader.finalRear() - m_at.distance);
        Distance toBlockage = unbounded;
        for (const Obstacle &obstacle : m_state[m_leg.corridor].obstacles) {
            Distance &nearest = obstacle.entity ? room : toBlockage;
            if (m_leg.origin + obstacle.stretch.to > m_at.distance && obstacle.speed == 0)
                nearest = std::min(nearest, m_leg.origin + obstacle.stretch.from - m_at.distance);
        }
        const Distance least = std::max(shortestBlend(m_character), 6 * m_at.speed);
        if (toBlockage < least && room >= toBlockage && m_at.speed == 0)
            return std::max(toBlockage,
                            tightestBlend(m_character)); // It was caught too close, and wriggles out.
        room = std::min(room, toBlockage);
        return room < least ? 0 : std::clamp(12 * m_at.speed, least, room);
    }

    /// What it takes on the other lane to move over from a standstill, until the rear is in.
    [[nodiscard]] Stretch roomNeededOn(const Side &side) const
    {
        const Distance level =
            m_state.streets().levelWith(m_leg.corridor, m_at.distance - m_leg.origin, side.other);
        return {level - m_character.length,
                level + shortestBlend(m_character) + m_character.length + m_character.gap};
    }

    /// One who is cornered takes to a lane that is blocked just ahead, only to change on from there.
    [[nodiscard]] bool mayEnterBefore(const Obstacle &obstacle, Distance front) const
    {
        return m_isCornered && obstacle.isLasting && !obstacle.entity && obstacle.stretch.from >= front;
    }

    /// Whether something stands so close ahead in the other lane that the agent would be no better off there.
    [[nodiscard]] bool isBarred(const Side &side) const
    {
        const Stretch room = roomNeededOn(side);
        return std::ranges::any_of(m_state[side.other].obstacles, [&](const Obstacle &obstacle) {
            return obstacle.speed == 0 && obstacle.stretch.overlaps(room)
                   && !mayEnterBefore(obstacle, room.from + m_character.length);
        });
    }

    [[nodiscard]] Distance slack() const { return m_isCornered ? squeeze : 0; }

    /// Whether the agent, followed from now to the firm end, keeps its place in the gap as if it were in that
    /// lane.
    [[nodiscard]] bool fits(const Gap &gap, const Leg &leg, bool isUrgent) const
    {
        const Schedule &schedule = m_course.schedule();
        const Distance front = schedule.at(m_state.now).distance - leg.origin;
        if (!gap.holds({front - m_character.length + slack(), front}, m_isCornered ? 0 : m_character.gap)
            || !gap.suitsGrip({m_at.distance - leg.origin, m_at.speed}, m_character, m_tick))
            return false;
        const Tick margin = isUrgent ? 1 : 2;
        for (Tick tick = m_state.now; tick <= m_tick; ++tick) {
            const Distance reach = schedule.at(tick).reach() - leg.origin;
            const Tick lag = tick == m_tick ? margin : 0;
            const auto isClearOf = [&](const Neighbour &leader) {
                return reach + m_character.gap - slack() <= leader.rearAt(tick - lag).reach();
            };
            if (!std::ranges::all_of(gap.leaders(), isClearOf) || !staysAheadOf(gap, tick + lag, reach))
                return false;
        }
        return std::ranges::none_of(m_state[leg.corridor].obstacles, [&](const Obstacle &obstacle) {
            return obstacle.stretch.to > front && !mayEnterBefore(obstacle, front)
                   && obstacle.reachAfter(m_tick - m_state.now) < m_at.reach() - leg.origin + leg.blend;
        });
    }

    [[nodiscard]] bool staysAheadOf(const Gap &gap, Tick tick, Distance reach) const
    {
        return std::ranges::all_of(gap.followers(), [&](const Neighbour &follower) {
            return follower.frontAt(tick).reach() + follower.traveller->character.gap
                   <= reach - m_character.length + slack();
        });
    }

    /// Plans on until the agent is beyond the ends of its new followers' schedules. Fails if they would catch
    /// up.
    bool outrunsFollowers(const Gap &gap, const Leg &leg)
    {
        Schedule &schedule = m_course.schedule();
        while (!staysAheadOf(gap, never, schedule.reach() - leg.origin)) {
            const SpeedChoice choice = m_course.outlook().choose();
            if (!staysAheadOf(gap, schedule.firmUntil() + 1, schedule.reach() - leg.origin)
                || choice.restsOnTail || m_course.wouldPassFrontier(choice.speed)
                || schedule.firmUntil() > m_state.now + toTicks(9.5))
                return false;
            schedule.extend(choice.speed);
        }
        return true;
    }

    bool change(const Side &side, bool isUrgent)
    {
        const Distance blend = blendOn(side);
        const auto originAt = [&](Distance distance) {
            return distance
                   - m_state.streets().levelWith(m_leg.corridor, distance - m_leg.origin, side.other);
        };
        const Leg leg{side.other, originAt(m_at.distance), m_at.distance, blend};
        // In a bend the two lanes' offsets drift apart, and one odometer cannot serve for both.
        if (blend == 0 || std::abs(originAt(m_at.distance + blend) - leg.origin) > toDistance(1.25))
            return false;
        const Gap gap(m_state, side.other, rearNow() + m_character.length - leg.origin);
        if (!fits(gap, leg, isUrgent))
            return false;
        const Slot slot = m_course.slot();
        if (m_traveller.letsIn)
            m_state.dismissHelper(m_traveller.letsIn);
        const std::size_t index = m_traveller.claimed;
        m_state.dropLegsFrom(slot, index);
        m_course.schedule().legs.push_back(leg);
        m_state.claimLeg(slot, gap.position());
        m_course.begin(slot);
        // Whoever must join fast traffic makes it ease off. Anybody else leaves the others' schedules as they
        // are.
        const bool mayCutIn = isUrgent && isOpenRoad(side.other);
        const bool isAhead = outrunsFollowers(gap, leg);
        if (m_course.frontier().limit < m_state.grip.reachOf(m_course.schedule().firmEnd())
            || !(isAhead || mayCutIn)) {
            m_course.schedule().cutAt(m_tick);
            m_state.dropLegsFrom(slot, index);
            m_course.begin(slot);
            return false;
        }
        for (const Neighbour &follower : gap.followers()) {
            const Distance rear = m_course.schedule().reach() - leg.origin - m_character.length;
            holdBack(m_state, follower.slot, follower.origin + rear - follower.traveller->character.gap,
                     InvalidationCause::Leader, m_traveller.trail.agent);
        }
        finishChange();
        return true;
    }

    /// The first in the other lane who can comfortably stay behind agrees to. On an open road it even gives
    /// up what it had planned, since merging from a standstill would bring all to a halt.
    void askToBeLetIn(CorridorId lane)
    {
        const Distance rear = m_state.streets().levelWith(m_leg.corridor, rearNow() - m_leg.origin, lane);
        const Progress now = m_course.schedule().at(m_state.now);
        const Distance rearReach = rear + brakingDistance(now.speed);
        for (const Occupant &occupant : m_state[lane].occupants) {
            Traveller &other = m_state[occupant.slot];
            const Neighbour follower{occupant.slot, &other, occupant.origin};
            const Distance gap = other.character.gap + (now.speed > 0 ? toDistance(1) : 0);
            const Progress theirs = follower.frontAt(m_state.now);
            if (occupant.slot == m_traveller.letInBy)
                return;
            const Progress reacting =
                isOpenRoad(lane) ? theirs : follower.frontAt(other.schedule().firmUntil());
            if (m_state.grip.reachOf(reacting) + gap > rearReach || theirs.distance + gap > rear)
                continue;
            if (other.letsIn || other.letInBy || other.lastClaimed().corridor != lane
                || other.lastClaimed().origin != occupant.origin)
                return;
            const Slot helper = occupant.slot;
            m_state.dismissHelper(m_course.slot());
            holdBack(m_state, helper, occupant.origin + rearReach - gap, InvalidationCause::Leader,
                     m_traveller.trail.agent);
            if (other.lastClaimed().corridor == lane) {
                other.letsIn = m_course.slot();
                m_traveller.letInBy = helper;
            }
            return;
        }
    }

    [[nodiscard]] bool isOpenRoad(CorridorId lane) const
    {
        return m_state.corridor(lane).limitAt(m_at.distance - m_leg.origin).limit >= openRoad;
    }

    Course &m_course;
    TrafficState &m_state;
    Traveller &m_traveller;
    const Character &m_character;
    Leg m_leg;
    const Corridor &m_corridor;
    Tick m_tick; ///< The firm end, where a change would begin.
    Progress m_at;
    bool m_isCornered = false;
};

} // namespace

bool considerLaneChange(Course &course)
{
    return LaneChanger(course).consider();
}

} // namespace twinlane
