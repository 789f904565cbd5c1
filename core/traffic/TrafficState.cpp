#include "core/traffic/TrafficState.h"

#include "core/traffic/Indicating.h"

#include <utility>

namespace twinlane {

Distance Obstacle::reachAfter(Tick ticks) const
{
    const Tick moving = acceleration < 0 ? std::min(ticks, speed / -acceleration) : ticks;
    const Speed then = speed + std::min(acceleration, 0) * std::max(moving, 0);
    return stretch.from + (speed + then) * moving + brakingDistance(then);
}

bool Obstacle::concerns(Progress agent) const
{
    if (worthBraking == 0)
        return agent.distance < (stretch.from + stretch.to) / 2;
    const Speed closing = std::max(agent.speed - speed, 0);
    return agent.distance + closing * closing / worthBraking <= stretch.from;
}

TrafficState::TrafficState(std::shared_ptr<const TrafficModel> trafficModel)
    : model(std::move(trafficModel)),
      lights(lightsKnownAt(model, 0)),
      corridors(streets().corridors.size()),
      detail(streets().segments.size(), Detail::Ordinary),
      bayHolders(streets().bays.size()),
      routes(model->flows.size()),
      agendas(model->districts.count)
{
}

const Routes *TrafficState::routesOf(const Traveller &traveller) const
{
    return traveller.flow < 0
               ? nullptr
               : routes[traveller.flow].at(static_cast<std::size_t>(traveller.character.gauge)).get();
}

Distance TrafficState::goalOn(const Traveller &traveller, const Leg &leg) const
{
    if (traveller.flow >= 0) {
        for (const CorridorPlace goal : model->flows[traveller.flow].to) {
            if (goal.corridor == leg.corridor && leg.origin + goal.offset >= leg.start)
                return leg.origin + goal.offset;
        }
    }
    return corridor(leg.corridor).isExit ? leg.origin + corridor(leg.corridor).length : unbounded;
}

void TrafficState::wake(Slot slot, Tick tick)
{
    Traveller &traveller = (*this)[slot];
    tick = std::clamp(tick, now, now + Agenda::furthest);
    if (traveller.activity == Activity::Vacant || (tick > now && tick >= traveller.wakeAt))
        return;
    traveller.wakeAt = tick;
    if (tick == now)
        agendaOf(isDivided ? traveller.district : DistrictId()).roused.push_back(slot);
    else
        agendaOf(traveller.district)
            .alarmsAt(tick)
            .push_back({traveller.schedule().legs.back().corridor, slot});
}

void TrafficState::rouse(Slot slot, Slot by)
{
    if (mayChange(by, slot))
        wake(slot, now);
    else
        agendaOf((*this)[by].district).referred.push_back(slot);
}

void TrafficState::wakeWaitersOf(Slot slot)
{
    for (const Slot waiter : (*this)[slot].waiters)
        rouse(waiter, slot);
    (*this)[slot].waiters.clear();
}

void TrafficState::waitFor(Slot waiter, Slot other)
{
    if (!mayChange(waiter, other)) {
        refer(waiter);
        return;
    }
    std::vector<Slot> &waiters = (*this)[other].waiters;
    if (waiter != other && std::ranges::find(waiters, waiter) == waiters.end())
        waiters.push_back(waiter);
}

void TrafficState::noteDecision(Slot slot, Restraint first)
{
    Traveller &traveller = (*this)[slot];
    std::vector<Decision> &decisions = traveller.trail.decisions;
    const Decision decision{now, traveller.schedule().firmUntil(),
                            first.other ? (*this)[first.other].trail.agent : AgentId(), first.hindrance,
                            traveller.isWalking() ? Announcement()
                                                  : announce(streets(), traveller.schedule(), now)};
    if (!decisions.empty() && decisions.back().at == now)
        decisions.pop_back();
    decisions.push_back(decision);
}

std::size_t TrafficState::positionOn(Slot slot, const Leg &leg) const
{
    const std::vector<Occupant> &occupants = (*this)[leg.corridor].occupants;
    const auto found = std::ranges::find_if(occupants, [&](const Occupant &occupant) {
        return occupant.slot == slot && occupant.origin == leg.origin;
    });
    return static_cast<std::size_t>(found - occupants.begin());
}

Occupant TrafficState::occupantFor(Slot slot, std::size_t leg) const
{
    const Traveller &traveller = (*this)[slot];
    const std::vector<Leg> &legs = traveller.schedule().legs;
    const Distance origin = legs[leg].origin;
    const bool isLarge = traveller.character.gauge == Gauge::Large;
    if (const Distance movedOver = traveller.schedule().movedOverFrom(leg); movedOver != unbounded)
        return {slot, origin, movedOver, true, isLarge};
    if (const Distance goal = goalOn(traveller, legs[leg]); goal != unbounded)
        return {slot, origin, goal - traveller.character.length, !corridor(legs[leg].corridor).isExit,
                isLarge};
    return {slot, origin,
            origin + corridor(legs[leg].corridor).length + corridor(legs[leg].corridor).forkExtent, false,
            isLarge};
}

void TrafficState::claimLeg(Slot slot, std::optional<std::size_t> position)
{
    Traveller &traveller = (*this)[slot];
    const std::size_t index = traveller.claimed++;
    const std::vector<Leg> &legs = traveller.schedule().legs;
    std::vector<Occupant> &occupants = (*this)[legs[index].corridor].occupants;
    occupants.insert(occupants.begin() + static_cast<std::ptrdiff_t>(position.value_or(occupants.size())),
                     occupantFor(slot, index));
    if (legs[index].blend > 0)
        relistUpTo(slot, index - 1);
}

void TrafficState::relistUpTo(Slot slot, std::size_t leg)
{
    const Traveller &traveller = (*this)[slot];
    const std::vector<Leg> &legs = traveller.schedule().legs;
    for (; leg >= traveller.firstHeld; --leg) {
        (*this)[legs[leg].corridor].occupants[positionOn(slot, legs[leg])] = occupantFor(slot, leg);
        if (leg == 0 || legs[leg].blend == 0)
            break;
    }
}

void TrafficState::claimLegBack(Slot slot)
{
    Traveller &traveller = (*this)[slot];
    const Leg &left = traveller.schedule().legs[traveller.firstHeld++];
    const std::size_t position = positionOn(slot, left);
    vacate(slot, left);
    claimLeg(slot, position);
}

void TrafficState::noteDepartures(Slot slot)
{
    const Traveller &traveller = (*this)[slot];
    const Schedule &schedule = traveller.schedule();
    for (std::size_t i = traveller.firstHeld; i < traveller.claimed; ++i) {
        const Leg &leg = schedule.legs[i];
        const bool hasLeft =
            schedule.firmEnd().distance - traveller.span() >= leg.origin + corridor(leg.corridor).length;
        Tick &goneBy = (*this)[leg.corridor].occupants[positionOn(slot, leg)].goneBy;
        goneBy = hasLeft ? schedule.firmUntil() : never;
    }
}

void TrafficState::vacate(Slot slot, const Leg &leg)
{
    std::vector<Occupant> &occupants = (*this)[leg.corridor].occupants;
    occupants.erase(occupants.begin() + static_cast<std::ptrdiff_t>(positionOn(slot, leg)));
}

void TrafficState::dropLegsFrom(Slot slot, std::size_t first)
{
    Traveller &traveller = (*this)[slot];
    std::vector<Leg> &legs = traveller.schedule().legs;
    if (first >= legs.size())
        return;
    const bool undoesChange = legs[first].blend > 0;
    for (; traveller.claimed > first; --traveller.claimed)
        vacate(slot, traveller.lastClaimed());
    legs.resize(first);
    if (undoesChange)
        relistUpTo(slot, first - 1);
}

void TrafficState::releasePassedLegs(Slot slot)
{
    Traveller &traveller = (*this)[slot];
    if (traveller.firstHeld + 1 >= traveller.claimed)
        return;
    const Distance rear = traveller.schedule().at(now - slowestReaction).distance - traveller.span();
    for (;
         traveller.firstHeld + 1 < traveller.claimed && rear >= occupantFor(slot, traveller.firstHeld).leaves;
         ++traveller.firstHeld)
        vacate(slot, traveller.schedule().legs[traveller.firstHeld]);
}

void TrafficState::leaveCorridors(Slot slot)
{
    Traveller &traveller = (*this)[slot];
    for (; traveller.firstHeld < traveller.claimed; ++traveller.firstHeld)
        vacate(slot, traveller.schedule().legs[traveller.firstHeld]);
    dismissHelper(slot);
    if (traveller.letsIn)
        dismissHelper(traveller.letsIn);
    wakeWaitersOf(slot);
}

void TrafficState::dismissHelper(Slot slot)
{
    if (const Slot helper = std::exchange((*this)[slot].letInBy, Slot())) {
        (*this)[helper].letsIn = {};
        wake(helper, now);
    }
}

void TrafficState::remove(Slot slot)
{
    leaveCorridors(slot);
    Traveller &traveller = (*this)[slot];
    if (traveller.bay) {
        bayHolders[traveller.bay.index()] = {};
        ++baysWanted;
    }
    wanderers -= traveller.flow < 0 && !traveller.isOrdered && !traveller.isWalking() ? 1 : 0;
    traveller.trail.present.until = std::min(traveller.trail.present.until, now);
    endedTrips.push_back(std::move(traveller.trail));
    traveller = {};
    vacant.push_back(slot);
}

} // namespace twinlane
