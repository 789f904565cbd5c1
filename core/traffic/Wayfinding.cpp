#include "core/traffic/Wayfinding.h"

namespace twinlane {

namespace {

constexpr std::size_t mostBranches = 16;
constexpr Distance blockageNotice = toDistance(250);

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

bool isBlockedForLong(const TrafficState &state, CorridorId id)
{
    return std::ranges::any_of(state[id].obstacles, &Obstacle::isLasting);
}

double weightOf(const TrafficState &state, const Traveller &traveller, CorridorId id)
{
    const CorridorId lane = laneAfter(state, id);
    const double weight = state.corridor(id).appeal * state.model->heat[lane.index()];
    if (traveller.isWalking())
        return weight;
    const double load = 2.5 * loadOf(state, lane);
    const double closure =
        isBlockedForLong(state, id) || (isBlockedForLong(state, lane) && state.corridor(lane).sides.empty())
            ? 1e-6
            : (isBlockedForLong(state, lane) ? 0.2 : 1.0);
    const double ending = state.corridor(lane).changesNeeded(traveller.character.gauge) > 0 ? 0.3 : 1.0;
    return weight * closure * ending / (1.0 + load * load * load);
}

/// The side that lets the agent change latest, but before `end`, to a lane that `suits` it.
template <class Predicate>
NeededChange lastChance(const TrafficState &state, const Traveller &traveller, const Leg &leg, Distance end,
                        const Predicate &suits)
{
    const Character &character = traveller.character;
    NeededChange change{.latest = -unbounded};
    for (const Side &side : state.corridor(leg.corridor).sides) {
        const Corridor &other = state.corridor(side.other);
        const Distance latest = std::min(side.own.to, end) - shortestBlend(character) - toDistance(1)
                                - other.changesNeeded(character.gauge) * roomToChange(character.gauge);
        if (other.admits.has(character.gauge)
            && latest >= side.own.from + character.length + 2 * character.gap
            && leg.origin + latest > change.latest && suits(side.other))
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
    const NeededChange change =
        lastChance(state, traveller, leg, blockedFrom - traveller.character.gap, [&](CorridorId other) {
            const Distance level = state.streets().levelWith(leg.corridor, blockedFrom, other);
            return std::ranges::none_of(state[other].obstacles, [&](const Obstacle &obstacle) {
                return obstacle.isLasting
                       && obstacle.stretch.overlaps({level - blockageNotice / 8, level + blockageNotice / 8});
            });
        });
    return change.latest >= reach ? change : NeededChange();
}

NeededChange towardsDestination(const TrafficState &state, const Traveller &traveller, const Leg &leg,
                                const Routes &routes)
{
    const float staying = routes.costOfStaying(state.streets(), {leg.corridor, leg.start - leg.origin});
    const Distance rear = traveller.schedule().firmEnd().distance - traveller.character.length;
    NeededChange change = lastChance(state, traveller, leg, unbounded, [&](CorridorId other) {
        const auto isStillAhead = [&](const Obstacle &obstacle) {
            return obstacle.isLasting
                   && leg.origin + state.streets().levelWith(other, obstacle.stretch.to, leg.corridor) > rear;
        };
        return routes.cost(other) < routes.cost(leg.corridor)
               && routes.cost(other) + 2 * Routes::laneChangeCost < staying
               && std::ranges::none_of(state[other].obstacles, isStillAhead);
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

NeededChange neededChange(const TrafficState &state, const Traveller &traveller, const Leg &leg)
{
    const Corridor &corridor = state.corridor(leg.corridor);
    if (corridor.sides.empty())
        return {};
    if (const NeededChange change = aroundBlockage(state, traveller, leg); change.to)
        return change;
    const Gauge gauge = traveller.character.gauge;
    if (corridor.changesNeeded(gauge) > 0 && state.goalOn(traveller, leg) == unbounded)
        return lastChance(state, traveller, leg, unbounded, [&](CorridorId other) {
            return state.corridor(other).changesNeeded(gauge) < corridor.changesNeeded(gauge);
        });
    const Routes *routes = state.routesOf(traveller);
    return routes ? towardsDestination(state, traveller, leg, *routes) : NeededChange();
}

} // namespace twinlane
