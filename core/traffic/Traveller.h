#pragma once

#include "core/base/Random.h"
#include "core/traffic/Districts.h"
#include "core/traffic/Trail.h"

namespace twinlane {

/// A place in the table of travellers. Unlike an AgentId, it is used again.
using Slot = Id<struct SlotTag>;

/// An archetype and a personality, in the schedule's units.
struct Character {
    Distance length = 0;
    Distance gap = 0;     ///< Kept to whatever stands ahead.
    Distance setBack = 0; ///< Kept to a stop line.
    Speed topSpeed = 0;
    Acceleration acceleration = 0;
    int percentOfLimit = 100;
    Tick reaction = 0; ///< It repeats its leader's motion this much later.
    Tick patience = 0; ///< After being denied for this long, it claims its turn.
    Gauge gauge = Gauge::Car;
};

/// The distance over which an agent moves to the next lane from a standstill.
[[nodiscard]] constexpr Distance shortestBlend(const Character &character)
{
    return character.length + toDistance(4);
}

/// How far before something that stands an agent must stop, to be able to pull out round it.
[[nodiscard]] constexpr Distance roomToPullOut(const Character &character)
{
    return shortestBlend(character) + character.gap + toDistance(1);
}

inline constexpr Tick slowestReaction = toTicks(2);

/// Who or what holds an agent back.
struct Restraint {
    Hindrance hindrance = Hindrance::None;
    Slot other;
};

enum class Activity : std::uint8_t { Vacant, Travelling, PullingIn, Parked, PullingOut };

/// All of a Traveller but its lists.
struct Disposition {
    Character character;
    Activity activity = Activity::Vacant;
    Hindrance hindrance = Hindrance::None; ///< At the end of its schedule.
    Slot blocker;
    DistrictId district; ///< Unless it is null, all the legs that it holds or intends lie in it.
    Tick wakeAt = never;
    Tick pausedUntil = 0; ///< By a crash, a bay or a manoeuvre.

    /// The legs from `firstHeld` up to `claimed` list it as an occupant. Any after them are only an
    /// intention.
    std::uint32_t firstHeld = 0;
    std::uint32_t claimed = 0;
    Distance cleared = 0; ///< It has the locks for all gates up to here.
    /// What a manoeuvre needs of the lane, beyond its body.
    Distance extraFront = 0;
    Distance extraRear = 0;

    Tick denied = 0;         ///< For how long others have kept it from the gate ahead.
    Tick stuckSince = never; ///< For want of room, or of a gap to change lanes.
    Tick invalidatedAt = -1;
    Tick steadyFrom = -never; ///< The end of its last hard braking. Its reach before then is no guide.
    bool mustEscape = false;  ///< From a cycle of waiting or a lasting red, by any way at all.
    Slot letsIn;              ///< One in the next lane whom it stays behind.
    Slot letInBy;
    int flow = -1;
    bool isOrdered = false; ///< By a scenario or the user, and so not one of the number that is kept up.
    BayId bay;              ///< Reserved or occupied.
    Random random;
};

/// An ambient agent while the simulation runs.
struct Traveller : Disposition {
    Trail trail;               ///< Since the last log was taken.
    std::vector<Slot> waiters; ///< To be woken when its schedule gets further.

    [[nodiscard]] Schedule &schedule() { return trail.schedule; }
    [[nodiscard]] const Schedule &schedule() const { return trail.schedule; }
    [[nodiscard]] const Leg &lastClaimed() const { return trail.schedule.legs[claimed - 1]; }
    /// From its front to the end of what it needs behind.
    [[nodiscard]] Distance span() const { return character.length + extraRear; }
    [[nodiscard]] bool isWalking() const { return character.gauge == Gauge::Foot; }
};

} // namespace twinlane
