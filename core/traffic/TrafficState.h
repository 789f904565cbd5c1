#pragma once

#include "core/traffic/Agenda.h"
#include "core/traffic/Detail.h"
#include "core/traffic/Grip.h"
#include "core/traffic/Routes.h"
#include "core/traffic/TrafficModel.h"
#include "core/traffic/Traveller.h"

#include <set>

namespace twinlane {

/// An agent on a corridor: from when its reach enters it, until its rear has left. Distances are on its
/// odometer.
struct Occupant {
    Slot slot;
    Distance origin = 0;
    Distance leaves = 0;      ///< Where its rear is out of the way of those behind.
    bool leavesEarly = false; ///< Before the corridor's end, so that whoever is ahead of it matters too.
    // These spare the search for rivals from looking the agent up.
    bool isLarge = false;
    Tick goneBy = never; ///< It holds no lock on the corridor from then on.
};

/// Interference from outside, on one corridor.
struct Obstacle {
    Stretch stretch;               ///< Now.
    Speed speed = 0;               ///< Along the corridor.
    Acceleration acceleration = 0; ///< A forecast counts on it only if it is negative.
    AgentId entity;                ///< Null for a blockage.
    bool isLasting = false;
    /// The hardest that one would brake for it. Whoever cannot stop that way drives through. Zero for a solid
    /// body, for which everybody brakes as hard as they can.
    Acceleration worthBraking = 0;

    bool operator==(const Obstacle &) const = default;
    /// Where its rear could stop, some ticks from now.
    [[nodiscard]] Distance reachAfter(Tick ticks) const;
    /// Whether it is in the way of one who is at this offset and speed now.
    [[nodiscard]] bool concerns(Progress agent) const;
};

struct CorridorState {
    std::vector<Occupant> occupants; ///< From front to back. Walkers are in no order.
    std::vector<Obstacle> obstacles;
};

/// All that changes in ambient traffic. It is plain data, so a copy is a checkpoint.
///
/// Its invariant is that all schedules, with their tails, are free of collisions: on each corridor an
/// occupant's reach stays behind its leader's, and no two hold conflicting locks at once.
struct TrafficState {
    explicit TrafficState(std::shared_ptr<const TrafficModel> trafficModel);

    std::shared_ptr<const TrafficModel> model;
    /// For each signal group. Unlike the model's, they know of no hold that is yet to be ordered.
    std::shared_ptr<const std::vector<LightCycle>> lights;
    Tick now = 0; ///< Motion before it is final.
    Grip grip;
    std::vector<Traveller> travellers;
    std::vector<Slot> vacant;
    std::vector<CorridorState> corridors;
    std::vector<Detail> detail; ///< For each segment.
    std::vector<Slot> bayHolders;
    std::vector<std::array<std::shared_ptr<const Routes>, 4>> routes; ///< For each flow and gauge.
    Agenda borderAgenda;
    std::vector<Agenda> agendas; ///< For each district.
    /// While the districts plan at the same time. An agent then changes only those of its own district, and
    /// the corridors there.
    bool isDivided = false;
    std::set<Slot> heldByObstacles;
    std::vector<std::pair<Tick, Slot>> shaken; ///< Who had to brake hard, and when.
    int wanderers = 0;                         ///< Vehicles that belong to no flow, parked or not.
    int baysWanted = 0;                        ///< How many more of them should park.
    std::size_t removed = 0;
    /// Both are those since the last log was taken.
    std::vector<Trail> endedTrips;
    std::vector<Invalidation> invalidations;

    [[nodiscard]] const Streets &streets() const { return *model->streets; }
    [[nodiscard]] const Corridor &corridor(CorridorId id) const { return streets()[id]; }
    [[nodiscard]] Traveller &operator[](Slot slot) { return travellers[slot.index()]; }
    [[nodiscard]] const Traveller &operator[](Slot slot) const { return travellers[slot.index()]; }
    [[nodiscard]] CorridorState &operator[](CorridorId id) { return corridors[id.index()]; }
    [[nodiscard]] const CorridorState &operator[](CorridorId id) const { return corridors[id.index()]; }
    [[nodiscard]] const LightCycle &operator[](SignalGroupId id) const { return (*lights)[id.index()]; }
    [[nodiscard]] Detail detailOf(CorridorId id) const { return detail[corridor(id).segment.index()]; }
    /// Null for a wanderer.
    [[nodiscard]] const Routes *routesOf(const Traveller &traveller) const;
    /// Where on its odometer it leaves the simulation by this leg, or unbounded.
    [[nodiscard]] Distance goalOn(const Traveller &traveller, const Leg &leg) const;

    [[nodiscard]] Agenda &agendaOf(DistrictId id) { return id ? agendas[id.index()] : borderAgenda; }
    /// Whether the one's planning may change the other now.
    [[nodiscard]] bool mayChange(Slot planning, Slot other) const
    {
        return !isDivided || (*this)[planning].district == (*this)[other].district;
    }

    /// Unless it is to wake earlier anyway.
    void wake(Slot slot, Tick tick);
    /// Now, on behalf of one who is planning.
    void rouse(Slot slot, Slot by);
    /// Has it plan this tick again once the districts are done.
    void refer(Slot slot) { agendaOf((*this)[slot].district).referred.push_back(slot); }
    void wakeWaitersOf(Slot slot);
    void waitFor(Slot waiter, Slot other);
    /// Notes the schedule as it now is, with what held it back first.
    void noteDecision(Slot slot, Restraint first = {});

    /// Its entry among the occupants of the leg with this index.
    [[nodiscard]] Occupant occupantFor(Slot slot, std::size_t leg) const;
    /// The index of its entry among the occupants of a leg that it holds.
    [[nodiscard]] std::size_t positionOn(Slot slot, const Leg &leg) const;
    /// Makes it an occupant of its next unclaimed leg, at this position or else at the back.
    void claimLeg(Slot slot, std::optional<std::size_t> position = {});
    /// Claims a leg on the first lane that it holds, in place of that entry, since nobody is listed twice.
    void claimLegBack(Slot slot);
    /// Tells the corridors that it holds whether it has firmly left them, after planning a gate or an
    /// invalidation.
    void noteDepartures(Slot slot);
    /// Gives up the legs from this index on.
    void dropLegsFrom(Slot slot, std::size_t first);
    /// Gives up the corridors that it left long enough ago for all to have reacted.
    void releasePassedLegs(Slot slot);
    void leaveCorridors(Slot slot);
    /// Ends any agreement to let it in.
    void dismissHelper(Slot slot);
    /// Takes it out of the simulation now, or when its trip was to end.
    void remove(Slot slot);

private:
    void vacate(Slot slot, const Leg &leg);
    /// Renews its entries on this leg, and on those from which it has changed lanes to get there.
    void relistUpTo(Slot slot, std::size_t leg);
};

} // namespace twinlane
