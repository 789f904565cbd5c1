#include "core/traffic/Rivals.h"

#include "core/traffic/Locks.h"

namespace twinlane {

namespace {

constexpr Tick walkerMargin = toTicks(1); ///< Between a walker's lock and a vehicle's.

/// One who may be heading for a conflict, and has no lock on it yet.
struct Approacher {
    Slot slot;
    Tick arrival = never;
    Speed speed = 0;
};

/// Whether the search goes on to the corridors before one that it has reached in this many steps.
bool looksFurtherBack(Distance target, int depth)
{
    return target < toDistance(150) && depth < 6;
}

bool looksBackAt(const Streets &streets, CorridorId id, Distance target, int depth,
                 const std::function<bool(CorridorId)> &isWanted)
{
    return isWanted(id)
           || (looksFurtherBack(target, depth)
               && std::ranges::any_of(streets[id].previous, [&](CorridorId before) {
                      return looksBackAt(streets, before, target + streets[before].length, depth + 1,
                                         isWanted);
                  }));
}

bool isHeldUp(const Traveller &traveller)
{
    return traveller.hindrance > Hindrance::Signal || traveller.activity != Activity::Travelling;
}

Tick arrivalOf(const Traveller &traveller, Distance target, Tick notBefore)
{
    const Schedule &schedule = traveller.schedule();
    const Progress at = schedule.firmEnd();
    const Tick from = at.speed == 0 ? std::max(schedule.firmUntil(), notBefore) : schedule.firmUntil();
    const double distance = std::max(target - at.distance, 0);
    // One who is under way keeps its speed; one who is slow accelerates.
    const double acceleration = traveller.character.acceleration;
    const double ticks =
        at.speed > toSpeed(8)
            ? distance / (2 * at.speed)
            : (std::sqrt(at.speed * at.speed + acceleration * distance) - at.speed) / acceleration;
    return from + static_cast<Tick>(ticks);
}

class RivalSearch
{
public:
    RivalSearch(const Course &course, Tick decided)
        : m_state(course.state()), m_slot(course.slot()), m_traveller(course.traveller()), m_decided(decided)
    {
    }

    /// `stretch` is the agent's own part of the conflict, on its odometer.
    [[nodiscard]] std::optional<Denial> check(const Conflict &conflict, Stretch stretch) const
    {
        const std::vector<Occupant> &occupants = m_state[conflict.other].occupants;
        const bool mustLook = conflict.yields && !hasClaim(m_traveller)
                              && (!conflict.onlyIfLarge || m_traveller.character.gauge == Gauge::Large);
        const auto matters = [&](const Occupant &occupant) {
            return occupant.goneBy + walkerMargin > m_decided
                   && (!conflict.onlyIfLarge || occupant.isLarge
                       || m_traveller.character.gauge == Gauge::Large);
        };
        if (!mustLook && std::ranges::none_of(occupants, matters))
            return std::nullopt;
        const Period own = passage(m_traveller.schedule(), m_traveller.character.length, stretch);
        for (const Occupant &occupant : occupants) {
            if (std::optional<Denial> denial =
                    matters(occupant) ? checkLock(conflict, own, occupant) : std::nullopt)
                return denial;
        }
        return mustLook ? checkGap(conflict, own) : std::nullopt;
    }

private:
    [[nodiscard]] std::optional<Denial> checkLock(const Conflict &conflict, Period own,
                                                  const Occupant &occupant) const
    {
        const Period theirs = lockOf(m_state, occupant, conflict, m_traveller.character.gauge);
        if (theirs.from == never || occupant.slot == m_slot)
            return std::nullopt;
        const Tick margin = m_traveller.isWalking() || m_state[occupant.slot].isWalking() ? walkerMargin : 0;
        // Those who merge go in the order in which they took their locks, which is their order afterwards.
        if (theirs.until + margin <= own.from || (!conflict.merges && own.until + margin <= theirs.from))
            return std::nullopt;
        return Denial{{Hindrance::Lock, occupant.slot},
                      theirs.until == never ? never : m_decided + theirs.until + margin - own.from};
    }

    [[nodiscard]] std::optional<Denial> checkGap(const Conflict &conflict, Period own) const
    {
        const SignalGroupId signal = m_state.corridor(conflict.other).signal;
        if (signal && m_state[signal].at(own.from) == Light::Red)
            return std::nullopt;
        const Approacher first = firstOn(conflict.other, {}, conflict.theirs.from, 0);
        // After a merge the agent must get up to the other's speed.
        const Speed slower = conflict.merges ? first.speed - m_traveller.schedule().firmEnd().speed : 0;
        const Tick margin = m_traveller.character.reaction - 1
                            + std::max(slower, 0) / (2 * m_traveller.character.acceleration);
        if (first.arrival >= own.until + margin)
            return std::nullopt;
        return Denial{{Hindrance::RightOfWay, first.slot}, m_decided + std::max(first.arrival - own.from, 2)};
    }

    /// The first to come to `target`, an offset on this corridor or beyond it by way of `onward`.
    [[nodiscard]] Approacher firstOn(CorridorId id, CorridorId onward, Distance target, int depth) const
    {
        for (const Occupant &occupant : m_state[id].occupants) {
            if (occupant.goneBy != never)
                continue;
            const Traveller &other = m_state[occupant.slot];
            const std::vector<Leg> &legs = other.schedule().legs;
            const bool goesElsewhere =
                onward && legs.size() > other.claimed && legs[other.claimed].corridor != onward;
            if (other.lastClaimed().corridor != id || other.schedule().reach() > occupant.origin + target
                || goesElsewhere || occupant.slot == m_slot)
                continue;
            // Room that comes free in a roundabout goes to those who are in it, or it would fill up.
            if (other.hindrance == Hindrance::Room && m_state.corridor(id).isRoundabout)
                return {occupant.slot, m_decided};
            if (isHeldUp(other) || (other.hindrance == Hindrance::Signal && depth > 1))
                return {};
            return {occupant.slot, arrivalOf(other, occupant.origin + target, m_decided),
                    other.schedule().firmEnd().speed};
        }
        Approacher first;
        for (const CorridorId before : m_state.corridor(id).previous) {
            if (looksFurtherBack(target, depth)) {
                const Approacher found =
                    firstOn(before, id, target + m_state.corridor(before).length, depth + 1);
                first = found.arrival < first.arrival ? found : first;
            }
        }
        return first;
    }

    const TrafficState &m_state;
    Slot m_slot;
    const Traveller &m_traveller;
    Tick m_decided;
};

} // namespace

Period lockOf(const TrafficState &state, const Occupant &occupant, const Conflict &conflict, Gauge against)
{
    const Traveller &other = state[occupant.slot];
    const Stretch stretch = conflict.theirs.shifted(occupant.origin);
    if ((conflict.onlyIfLarge && against != Gauge::Large && other.character.gauge != Gauge::Large)
        || stretch.from >= occupant.leaves + other.span())
        return {never, never};
    Period period = passage(other.schedule(), other.span(), stretch);
    period.until = std::min(period.until, other.trail.present.until);
    return period.until <= state.now - 2 ? Period{never, never} : period;
}

std::optional<Denial> findRival(const Course &course, Stretch gate, Tick decided)
{
    const RivalSearch search(course, decided);
    const Traveller &traveller = course.traveller();
    const Distance rear = traveller.schedule().at(decided).distance - traveller.character.length;
    for (std::size_t i = traveller.firstHeld; i < course.included(); ++i) {
        const Leg &leg = traveller.schedule().legs[i];
        const Corridor &corridor = course.state().corridor(leg.corridor);
        if (leg.origin + corridor.length <= gate.from
            || (i + 1 < course.included() && traveller.schedule().legs[i + 1].start <= gate.from))
            continue;
        for (const Conflict &conflict : corridor.conflicts) {
            const Stretch own = conflict.own.shifted(leg.origin);
            if (!own.overlaps(gate) || own.to <= rear)
                continue;
            if (std::optional<Denial> denial = search.check(conflict, own))
                return denial;
        }
    }
    return std::nullopt;
}

bool seeksRivalsOn(const Streets &streets, const Corridor &corridor,
                   const std::function<bool(CorridorId)> &isWanted)
{
    return std::ranges::any_of(corridor.conflicts, [&](const Conflict &conflict) {
        return conflict.yields ? looksBackAt(streets, conflict.other, conflict.theirs.from, 0, isWanted)
                               : isWanted(conflict.other);
    });
}

} // namespace twinlane
