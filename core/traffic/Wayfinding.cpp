#include "core/traffic/Wayfinding.h"

namespace twinlane {

namespace {

constexpr std::size_t mostBranches = 16;

/// The lane to which a connector leads, or else the corridor itself.
CorridorId laneAfter(const TrafficState &state, CorridorId id)
{
    const Corridor &corridor = state.corridor(id);
    return corridor.kind == CorridorKind::Connector && !corridor.next.empty() ? corridor.next.front() : id;
}

/// Zero when empty and one when jammed.
double loadOf(const TrafficState &state, CorridorId id)
{
    const auto queued = static_cast<double>(state[id].occupants.size()) * toDistance(7);
    return std::min(queued / std::max(state.corridor(id).length, toDistance(20)), 1.0);
}

/// The blocked lanes that lie between one lane and the first free one.
struct WayRound {
    int lanes = 0;
    Distance earlier = 0; ///< By how much the first of their obstacles begins before the one in that lane.
};

/// By this side, past something at an offset of `from`. Nothing if no lane is free there.
std::optional<WayRound> wayRound(const TrafficState &state, CorridorId from, Distance offset,
                                 const Side &side)
{
    constexpr Distance level = toDistance(30);
    const Distance there = state.streets().levelWith(from, offset, side.other);
    Distance blockedFrom = unbounded;
    for (const Obstacle &obstacle : state[side.other].obstacles) {
        if (obstacle.isLasting && obstacle.stretch.overlaps({there - level, there + level}))
            blockedFrom = std::min({blockedFrom, obstacle.stretch.from, there});
    }
    if (blockedFrom == unbounded)
        return WayRound();
    for (const Side &further : state.corridor(side.other).sides) {
        if (further.isKerbside == side.isKerbside && further.own.overlaps({there - level, there})) {
            const std::optional<WayRound> more = wayRound(state, side.other, there, further);
            return more ? std::optional(
                              WayRound{more->lanes + 1, std::max(more->earlier, there - blockedFrom)})
                        : std::nullopt;
        }
    }
    return std::nullopt;
}

/// What lasting obstacles do to a corridor's appeal. One may be passed if there is room before it to change
/// lanes.
double opennessOf(const TrafficState &state, CorridorId id, Gauge gauge)
{
    double openness = 1.0;
    for (const Obstacle &obstacle : state[id].obstacles) {
        const bool canBePassed = std::ranges::any_of(state.corridor(id).sides, [&](const Side &side) {
            return std::min(side.own.to, obstacle.stretch.from) - side.own.from >= roomToChange(gauge)
                   && wayRound(state, id, obstacle.stretch.from, side);
        });
        openness *= !obstacle.isLasting ? 1.0 : (canBePassed ? 0.2 : 1e-6);
    }
    return openness;
}

double weightOf(const TrafficState &state, const Traveller &traveller, CorridorId id)
{
    const CorridorId lane = laneAfter(state, id);
    const double weight = state.corridor(id).appeal * state.model->heat[lane.index()];
    if (traveller.isWalking())
        return weight;
    const double load = 2.5 * loadOf(state, lane);
    const Gauge gauge = traveller.character.gauge;
    const double closure = opennessOf(state, lane, gauge) * (id == lane ? 1.0 : opennessOf(state, id, gauge));
    const double ending = state.corridor(lane).changesNeeded(gauge) > 0 ? 0.3 : 1.0;
    return weight * closure * ending / (1.0 + load * load * load);
}

/// The side that lets the agent change latest, but before `end`. `roomAfter` says how much room it
/// would need for further changes from a side, or nothing if that side will not do.
template <class Judge>
NeededChange lastChance(const TrafficState &state, const Traveller &traveller, const Leg &leg, Distance end,
                        const Judge &roomAfter)
{
    const Character &character = traveller.character;
    NeededChange change{.latest = -unbounded};
    for (const Side &side : state.corridor(leg.corridor).sides) {
        const std::optional<Distance> more =
            state.corridor(side.other).admits.has(character.gauge) ? roomAfter(side) : std::nullopt;
        const Distance latest =
            std::min(side.own.to, end) - shortestBlend(character) - toDistance(1) - more.value_or(0);
        if (more && latest >= side.own.from + character.length + 2 * character.gap
            && leg.origin + latest > change.latest)
            change = {side.other, leg.origin + latest};
    }
    return change.to ? change : NeededChange();
}

NeededChange aroundBlockage(const TrafficState &state, const Traveller &traveller, const Leg &leg)
{
    const Distance reach = traveller.schedule().reach();
    Distance blockedFrom = unbounded;
    for (const Obstacle &obstacle : state[leg.corridor].obstacles) {
        if (obstacle.isLasting && leg.origin + obstacle.stretch.from >= reach
            && leg.origin + obstacle.stretch.from < state.goalOn(traveller, leg))
            blockedFrom = std::min(blockedFrom, obstacle.stretch.from);
    }
    if (blockedFrom == unbounded)
        return {};
    NeededChange change = changeAround(state, traveller, leg, blockedFrom);
    change.latest = std::max(change.latest, reach); // One who is past its last chance tries from where it is.
    return change;
}

NeededChange towardsDestination(const TrafficState &state, const Traveller &traveller, const Leg &leg,
                                const Routes &routes)
{
    const float staying = routes.costOfStaying(state.streets(), {leg.corridor, leg.start - leg.origin});
    const Distance rear = traveller.schedule().firmEnd().distance - traveller.character.length;
    NeededChange change = lastChance(state, traveller, leg, unbounded, [&](const Side &side) {
        const CorridorId other = side.other;
        const auto isStillAhead = [&](const Obstacle &obstacle) {
            return obstacle.isLasting
                   && leg.origin + state.streets().levelWith(other, obstacle.stretch.to, leg.corridor) > rear;
        };
        const bool isNearer = routes.cost(other) < routes.cost(leg.corridor)
                              && routes.cost(other) + 2 * Routes::laneChangeCost < staying
                              && std::ranges::none_of(state[other].obstacles, isStillAhead);
        return isNearer ? std::optional(state.corridor(other).changesNeeded(traveller.character.gauge)
                                        * roomToChange(traveller.character.gauge))
                        : std::nullopt;
    });
    constexpr Tick longestWait = toTicks(45);
    const bool hasGivenUp = traveller.stuckSince != never && state.now - traveller.stuckSince > longestWait;
    if (change.to
        && (change.latest < traveller.schedule().reach() || hasGivenUp
            || staying < routes.cost(change.to) + 60.0F))
        change.latest = unbounded; // Missing the change costs only a detour.
    return change;
}

} // namespace

CorridorId chooseNext(TrafficState &state, Traveller &traveller, CorridorId from)
{
    const Routes *routes = traveller.mustEscape ? nullptr : state.routesOf(traveller);
    const double dreadOfQueues =
        traveller.stuckSince == never ? 20.0 : 2.0 * (state.now - traveller.stuckSince);
    std::array<CorridorId, mostBranches> options;
    std::array<double, mostBranches> weights{};
    std::size_t count = 0;
    std::pair quickest(infinity, CorridorId());
    for (const CorridorId next : state.corridor(from).next) {
        if (!state.corridor(next).admits.has(traveller.character.gauge) || count == mostBranches)
            continue;
        if (routes && routes->cost(next) < infinity)
            quickest = std::min(
                quickest, {routes->cost(next) + dreadOfQueues * loadOf(state, laneAfter(state, next)), next});
        options.at(count++) = next;
    }
    if (quickest.second || count < 2)
        return quickest.second ? quickest.second : options.front();
    for (std::size_t i = 0; i < count; ++i)
        weights.at(i) = weightOf(state, traveller, options.at(i));
    return options.at(traveller.random.pick(std::span(weights).first(count)));
}

NeededChange changeAround(const TrafficState &state, const Traveller &traveller, const Leg &leg,
                          Distance blockedFrom)
{
    const Character &character = traveller.character;
    Distance earlier = blockedFrom;
    NeededChange change =
        lastChance(state, traveller, leg, blockedFrom - character.gap, [&](const Side &side) {
            const std::optional<WayRound> way = wayRound(state, leg.corridor, blockedFrom, side);
            earlier = way ? std::min(earlier, way->earlier) : earlier;
            return way ? std::optional(way->lanes * roomToChange(character.gauge) + way->earlier)
                       : std::nullopt;
        });
    // It gets all of itself into this lane first, unless that would leave it no room to pull out again.
    const Distance settled = leg.start + leg.blend + character.length + toDistance(0.25);
    if (leg.blend == 0 || settled <= leg.origin + blockedFrom - roomToPullOut(character))
        change.latest = std::max(change.latest, settled);
    change.closesAt = leg.origin + blockedFrom - earlier;
    return change;
}

NeededChange neededChange(const TrafficState &state, const Traveller &traveller, const Leg &leg)
{
    const Corridor &corridor = state.corridor(leg.corridor);
    if (corridor.sides.empty())
        return {};
    if (const NeededChange change = aroundBlockage(state, traveller, leg); change.to)
        return change;
    const Gauge gauge = traveller.character.gauge;
    if (corridor.changesNeeded(gauge) > 0 && state.goalOn(traveller, leg) == unbounded)
        return lastChance(state, traveller, leg, unbounded, [&](const Side &side) {
            const int more = state.corridor(side.other).changesNeeded(gauge);
            return more < corridor.changesNeeded(gauge) ? std::optional(more * roomToChange(gauge))
                                                        : std::nullopt;
        });
    const Routes *routes = state.routesOf(traveller);
    return routes ? towardsDestination(state, traveller, leg, *routes) : NeededChange();
}

} // namespace twinlane
