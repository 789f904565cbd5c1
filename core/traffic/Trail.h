#pragma once

#include "core/base/Id.h"
#include "core/traffic/Schedule.h"
#include "core/world/Agent.h"

// What ambient traffic leaves in the History.

namespace twinlane {

/// What keeps an agent from going on as it would like.
enum class Hindrance : std::uint8_t {
    None,
    Leader,
    Signal,
    StopSign,
    Lock,       ///< Another holds a lock that conflicts.
    RightOfWay, ///< It waits for a gap in traffic that has the right of way.
    Room,       ///< It could not get clear of the junction.
    Obstacle,   ///< A blockage or a scenario entity.
    LaneChange, ///< Its lane ends.
    Parking,
    Crash,
};

/// How an agent indicates for its next turn or lane change, before that begins. Ticks count from a decision.
struct Announcement {
    static constexpr std::uint8_t open = 255; ///< As an end: not before the next decision.

    Indicator side = Indicator::Off;
    std::uint8_t from = 0;
    std::uint8_t until = 0;

    bool operator==(const Announcement &) const = default;
};

/// One occasion on which an agent's schedule changed.
struct Decision {
    Tick at = 0;
    Tick firmUntil = 0;
    AgentId other; ///< Who hinders it, if it is somebody.
    Hindrance hindrance = Hindrance::None;
    Announcement announcement;

    bool operator==(const Decision &) const = default;
};

inline constexpr Tick parkingTicks = toTicks(8); ///< To pull in or out. The schedule stands still meanwhile.

/// One trip of an ambient agent, or a part of it. Pulling out of a bay begins a new trip.
struct Trail {
    AgentId agent;
    std::uint8_t archetype = 0;
    Period present;
    Schedule schedule;
    std::vector<Decision> decisions; ///< Never empty.
    BayId fromBay;                   ///< It pulls out as the trip begins.
    BayId toBay;
    Tick parksAt = never; ///< When it begins to pull in.

    bool operator==(const Trail &) const = default;
    /// The latest at or before the tick, or else the first.
    [[nodiscard]] const Decision &decisionAt(Tick tick) const;
};

/// Leader spreads backwards, also from one who merges, and Lock sideways. Release spreads forwards: a lock
/// was given up, so one who waited for it plans again.
enum class InvalidationCause : std::uint8_t { Entity, Blockage, Crash, Intervention, Leader, Lock, Release };

/// A schedule was cut short.
struct Invalidation {
    Tick at = 0;
    AgentId agent;
    InvalidationCause cause = InvalidationCause::Entity;
    AgentId by;         ///< Null for a blockage or an intervention.
    Schedule before;    ///< From `at` on.
    Distance reach = 0; ///< Where the schedule ended afterwards.

    bool operator==(const Invalidation &) const = default;
};

} // namespace twinlane
