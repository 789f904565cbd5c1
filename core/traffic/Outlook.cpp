#include "core/traffic/Outlook.h"

namespace twinlane {

namespace {

constexpr Acceleration gentleBraking = toAcceleration(1);
/// A queue does not move up by less, and a smaller gain is not worth a keyframe.
constexpr Distance leastCreep = toDistance(1);
constexpr Acceleration leastGain = toAcceleration(0.375);
constexpr Speed hairpin = toSpeed(3.5); ///< Such a limit holds until the rear is round.
constexpr Speed crawl = toSpeed(0.6);   ///< When wriggling out from right behind a blockage.
constexpr Speed edging = toSpeed(2.25); ///< When a lane change begins before the last is over.
constexpr Speed fullPowerUpTo = toSpeed(15);

} // namespace

void Outlook::reset(Slot slot)
{
    m_slot = slot;
    m_traveller = &m_state[slot];
    m_isSlippery = m_state.grip.isSlippery && !m_traveller->isWalking();
    rollBack({});
    if (const Slot guest = m_traveller->letsIn) {
        const Traveller &other = m_state[guest];
        const Leg &theirs = other.lastClaimed();
        const Leg &own = m_traveller->lastClaimed();
        const Distance front = other.schedule().firmEnd().distance;
        const Distance level =
            m_state.streets().levelWith(theirs.corridor, front - theirs.origin, own.corridor);
        m_leaders.push_back(
            {guest, &other.schedule(),
             own.origin + level - front - other.span() - m_traveller->character.gap - leastCreep, never,
             other.steadyFrom});
    }
}

void Outlook::addLeg(std::size_t index)
{
    const Schedule &schedule = m_traveller->schedule();
    const Leg &leg = schedule.legs[index];
    const Distance movedOver = schedule.movedOverFrom(index);
    const bool changesLane = movedOver != unbounded;
    const CorridorState &corridor = m_state[leg.corridor];
    if (!m_traveller->isWalking() && !corridor.occupants.empty())
        addLeaders(leg,
                   index < m_traveller->claimed ? m_state.positionOn(m_slot, leg) : corridor.occupants.size(),
                   movedOver);
    addLimits(leg, movedOver);
    if (leg.blend > 0)
        addLimitForChange(index);
    for (Obstacle obstacle : corridor.obstacles) {
        obstacle.stretch = obstacle.stretch.shifted(leg.origin);
        const bool isLeftBehind = obstacle.stretch.from >= movedOver || (changesLane && !obstacle.entity);
        if (!isLeftBehind && obstacle.stretch.to > leg.start && obstacle.concerns(schedule.at(m_state.now)))
            m_obstacles.push_back(obstacle);
    }
}

/// A lane change that is steeper than usual is taken slowly, since the body moves sideways too.
void Outlook::addLimitForChange(std::size_t index)
{
    const std::vector<Leg> &legs = m_traveller->schedule().legs;
    const Leg &leg = legs[index];
    const Character &character = m_traveller->character;
    const auto overlaps = [&](const Leg &before) {
        return before.blend > 0 && leg.start < before.start + before.blend + character.length;
    };
    int lanes = 1;
    for (std::size_t i = index; i > m_traveller->firstHeld && overlaps(legs[i - 1]); --i)
        ++lanes;
    const bool isShort = leg.blend < shortestBlend(character);
    if (isShort || lanes > 1)
        m_limits.push_back({{leg.start, leg.start + leg.blend + character.length},
                            std::max(2 * (isShort ? crawl : edging) / (lanes + 1), 1)});
}

/// Because the lane ends, or is blocked for long.
bool Outlook::mustPullOut(const Leg &leg) const
{
    const Corridor &corridor = m_state.corridor(leg.corridor);
    const auto isAhead = [&](const Obstacle &obstacle) {
        return obstacle.isLasting
               && leg.origin + obstacle.stretch.from > m_traveller->schedule().firmEnd().distance;
    };
    return corridor.changesNeeded(m_traveller->character.gauge) > 0
           || (std::ranges::any_of(m_state[leg.corridor].obstacles, isAhead) && !corridor.sides.empty());
}

void Outlook::addLeaders(const Leg &leg, std::size_t position, Distance movedOver)
{
    const std::vector<Occupant> &occupants = m_state[leg.corridor].occupants;
    const Distance gap = movedOver == unbounded && mustPullOut(leg) ? roomToPullOut(m_traveller->character)
                                                                    : m_traveller->character.gap;
    while (position > 0) {
        const Occupant &occupant = occupants[--position];
        const Traveller &other = m_state[occupant.slot];
        const Distance toOwn = leg.origin - occupant.origin;
        const Distance outOfTheWay =
            movedOver == unbounded ? occupant.leaves : std::min(occupant.leaves, movedOver - toOwn);
        const Tick until = other.schedule().arrivalAt(outOfTheWay + other.span());
        if (until > m_traveller->schedule().firmUntil() && occupant.slot != m_slot)
            m_leaders.emplace_back(occupant.slot, &other.schedule(), toOwn - other.span() - gap, until,
                                   other.steadyFrom);
        if (!occupant.leavesEarly || until == never)
            break;
    }
}

void Outlook::addLimits(const Leg &leg, Distance end)
{
    const Corridor &corridor = m_state.corridor(leg.corridor);
    const Distance front = m_traveller->schedule().firmEnd().distance;
    for (std::size_t i = 0; i < corridor.limits.size(); ++i) {
        const SpeedStep &step = corridor.limits[i];
        const bool isLast = i + 1 == corridor.limits.size();
        Distance to = isLast && corridor.isExit
                          ? unbounded
                          : leg.origin + (isLast ? corridor.length : corridor.limits[i + 1].from);
        to += step.limit < hairpin ? m_traveller->character.length : 0;
        if (std::min(to, end) > front)
            m_limits.push_back(
                {{leg.origin + step.from, std::min(to, end)}, desiredSpeed(m_traveller->character, step)});
        if (leg.origin + step.from > front + toDistance(1500))
            break;
    }
}

void Outlook::rollBack(const Mark &mark)
{
    m_leaders.resize(mark.leaders);
    m_obstacles.resize(mark.obstacles);
    m_limits.resize(mark.limits);
    for (Leader &leader : m_leaders)
        leader.knownFree = -unbounded;
}

[[gnu::always_inline]] inline Speed Outlook::freeSpeed(Progress at) const
{
    const Character &character = m_traveller->character;
    const Acceleration power =
        at.speed < fullPowerUpTo ? character.acceleration : (character.acceleration + 1) / 2;
    Speed speed = std::min(at.speed + power, std::max(character.topSpeed, at.speed - comfortableBraking));
    for (const Limit &limit : m_limits) {
        if (speed <= limit.speed || at.distance >= limit.stretch.to)
            continue;
        const Distance reachAtLimit = limit.stretch.from + brakingDistance(limit.speed);
        if (at.distance >= limit.stretch.from)
            speed = std::max(limit.speed, at.braked().speed);
        else if (at.then(speed).reach() > reachAtLimit)
            speed = std::max(limit.speed, brakeFor(at, reachAtLimit));
    }
    return speed;
}

/// One who is already closer than is comfortable, as after a merge, falls back gently as long as that is
/// safe.
Speed Outlook::keepBehind(Progress at, Distance comfortable, Distance safe) const
{
    if (at.reach() > comfortable)
        return std::min(std::max(at.speed - gentleBraking, 0), brakeFor(at, safe));
    const Speed speed = brakeFor(at, comfortable);
    const std::vector<Keyframe> &keyframes = m_traveller->schedule().keyframes;
    const Speed steady = at.speed + (keyframes.size() > 1 ? keyframes[keyframes.size() - 2].acceleration : 0);
    return steady < speed && speed - steady < leastGain && steady >= at.speed && steady > 0 ? steady : speed;
}

[[gnu::always_inline]] inline void Outlook::follow(Leader &leader, Tick tick, Progress at,
                                                   SpeedChoice &choice) const
{
    const Distance wanted = at.then(choice.speed).reach() + (at.speed == 0 ? leastCreep : 0);
    if (tick >= leader.until || wanted <= leader.knownFree)
        return;
    const Tick seen = std::max(tick + 1 - m_traveller->character.reaction, leader.steadyFrom);
    leader.knownFree = leader.schedule->at(seen).reach() + leader.shift;
    if (wanted <= leader.knownFree)
        return;
    const Distance safe = at.reach() > leader.knownFree
                              ? leader.schedule->at(std::max(tick, seen)).reach() + leader.shift
                              : unbounded;
    const bool staysPut = at.speed == 0 && leader.schedule->reach() + leader.shift - at.distance < leastCreep;
    if (const Speed speed = staysPut ? 0 : keepBehind(at, leader.knownFree, safe); speed < choice.speed)
        choice = {speed,
                  {Hindrance::Leader, leader.slot},
                  seen > leader.schedule->firmUntil() && leader.schedule->firmEnd().speed > 0};
}

/// Planning spends most of its time here, so the two helpers above are inlined.
SpeedChoice Outlook::choose()
{
    const Tick tick = m_traveller->schedule().firmUntil();
    const Progress at = m_traveller->schedule().firmEnd();
    const Character &character = m_traveller->character;
    SpeedChoice choice{freeSpeed(at)};
    for (Leader &leader : m_leaders)
        follow(leader, tick, at, choice);
    for (const Obstacle &obstacle : m_obstacles) {
        const Tick ahead = tick - m_state.now;
        const Distance safe = obstacle.reachAfter(ahead) - character.gap;
        const bool staysPut = at.speed == 0 && safe - at.distance < leastCreep;
        const Speed speed =
            staysPut
                ? 0
                : keepBehind(
                      at, std::min(obstacle.reachAfter(ahead + 1 - character.reaction) - character.gap, safe),
                      safe);
        if (speed < choice.speed)
            choice = {speed, {Hindrance::Obstacle}, false, obstacle.speed > 0 && obstacle.acceleration <= 0};
    }
    return m_isSlippery ? withinGrip(choice) : choice;
}

/// The same constraints once more, on the gentle reach. They only ever lower the speed, so it stays safe.
SpeedChoice Outlook::withinGrip(SpeedChoice choice) const
{
    constexpr Tick longerGap = toTicks(1);
    const Grip &grip = m_state.grip;
    const Tick tick = m_traveller->schedule().firmUntil();
    const Progress at = m_traveller->schedule().firmEnd();
    const Character &character = m_traveller->character;
    const auto heed = [&choice](const SpeedChoice &other) {
        if (other.speed < choice.speed)
            choice = other;
    };
    heed({at.speed + grip.power});
    for (const Limit &limit : m_limits) {
        const Speed speed = grip.eased(limit.speed);
        if (at.distance < limit.stretch.from)
            heed({std::max(speed, grip.brakeFor(at, grip.reachOf({limit.stretch.from, speed})))});
        else if (at.distance < limit.stretch.to)
            heed({std::max(speed, at.speed - grip.braking)});
    }
    for (const Leader &leader : m_leaders) {
        if (tick >= leader.until)
            continue;
        const Tick seen = std::max(tick + 1 - character.reaction, leader.steadyFrom);
        heed({grip.brakeFor(at, grip.reachOf(leader.schedule->at(seen)) + leader.shift, longerGap),
              {Hindrance::Leader, leader.slot},
              seen > leader.schedule->firmUntil() && leader.schedule->firmEnd().speed > 0});
    }
    for (const Obstacle &obstacle : m_obstacles)
        heed({grip.brakeFor(at, obstacle.reachAfter(tick - m_state.now) - character.gap, longerGap),
              {Hindrance::Obstacle},
              false,
              obstacle.speed > 0 && obstacle.acceleration <= 0});
    return choice;
}

Room Outlook::room() const
{
    constexpr Tick trustedForecast = toTicks(6);
    Room room;
    for (const Leader &leader : m_leaders) {
        if (const Distance limit = leader.schedule->reach() + leader.shift;
            leader.until == never && limit < room.limit)
            room = {limit, {Hindrance::Leader, leader.slot}};
    }
    for (const Obstacle &obstacle : m_obstacles) {
        if (const Distance limit = obstacle.reachAfter(trustedForecast) - m_traveller->character.gap;
            limit < room.limit)
            room = {limit, {Hindrance::Obstacle}};
    }
    return room;
}

} // namespace twinlane
