#pragma once

#include "core/base/Id.h"
#include "core/base/Time.h"
#include "core/robot/Scan.h"
#include "core/scenario/Body.h"
#include "core/streets/Corridor.h"

#include <memory>

namespace twinlane {

// What profile-driven agents leave in the History.

struct AgentSpec;
struct Fixtures;

/// The ids of spawned agents, of those that the user adds in mid-run, and of the road's objects, lie above
/// those of all ambient agents.
inline constexpr AgentId firstSpawned{1U << 30};
inline constexpr AgentId firstAdded{5U << 28};
inline constexpr AgentId firstRoadObject{3U << 29};

[[nodiscard]] constexpr bool isRoadObject(AgentId id)
{
    return id && id >= firstRoadObject;
}

[[nodiscard]] constexpr bool isSpawned(AgentId id)
{
    return id >= firstSpawned && id < firstAdded;
}

[[nodiscard]] constexpr bool isAdded(AgentId id)
{
    return id >= firstAdded && id < firstRoadObject;
}

/// An agent as it was drawn for this run.
struct CastMember {
    AgentId agent;
    Body body;
    /// Null without a profile, and in a recording until it is drawn again from the two that follow.
    std::shared_ptr<const AgentSpec> spec;
    std::string profile;
    std::uint64_t seed = 0;
};

enum class ComponentState : std::uint8_t { Disabled, Armed, Acting };

/// The signal on one output, in brief.
struct Reading {
    std::array<float, 3> values{}; ///< As readingOf() gives them.
    std::uint8_t type = 0;         ///< A SignalType.
    ComponentState state = ComponentState::Disabled;
    std::int16_t winner = -1; ///< The input that a prioritizer has passed on.
    std::int16_t origin = -1; ///< The part whose wish it carries, if any.

    bool operator==(const Reading &) const = default;
};

/// What one sensor makes of one object in its sector.
struct Sighting {
    enum class Status : std::uint8_t {
        Detected,
        Late,   ///< In sight, and not yet reported.
        Missed, ///< In sight, but the sensor has failed to report it.
        Hidden,
    };

    AgentId object;
    AgentId occluder;        ///< What hides most of it.
    float share = 0.0F;      ///< Of its area that is in sight.
    std::uint8_t sensor = 0; ///< Its index in the agent's spec.
    Status status = Status::Detected;
    bool isInSight = false; ///< One that is detected may have gone since.

    bool operator==(const Sighting &) const = default;
};

/// What a sensor reports when it takes snow, rain or fog for an object.
inline constexpr AgentId falseReturn{7U << 29};

/// Why a driver or an assistance system does what it does.
struct Rationale {
    enum class Ground : std::uint8_t {
        NothingDetected,
        NoThreat,  ///< Nothing is hit within `limit` seconds.
        Threat,    ///< `value` is the time to collision with the object.
        FreeRoad,  ///< `value` is the speed that it aims at.
        Following, ///< `value` is the gap to the object.
        OffLane,
        TooSlow,
        Indicating,
        Drift, ///< `value` is how far it is, or will soon be, from the lane's centre.
        Signal,
        StopSign,
        NoRoom,
        GivingWay,
    };

    std::int16_t part = 0;
    Ground ground = Ground::NothingDetected;
    AgentId object;
    float value = 0.0F;
    float limit = 0.0F; ///< What the value is held against.

    bool operator==(const Rationale &) const = default;
};

struct Dashboard {
    float accelerator = 0.0F;
    float brake = 0.0F;
    float engineTorque = 0.0F;
    float steeringWheel = 0.0F;
    float yawRate = 0.0F;
    float distance = 0.0F;
    int gear = 0;
    bool brakeLight = false;
    AgentId inFront;

    bool operator==(const Dashboard &) const = default;
};

/// A stretch that a stepped agent has locked.
struct Claim {
    CorridorId corridor;
    Stretch stretch;
    bool isPrimary = true;

    bool operator==(const Claim &) const = default;
};

/// One agent after one round of its components.
struct Cycle {
    Time time{};
    AgentId agent;
    std::int16_t inControl = -1; ///< A part of its spec.
    Dashboard dashboard;
    std::vector<Reading> readings; ///< For each output of its spec. Empty unless the run keeps signals.
    std::vector<Sighting> sightings;
    std::vector<Claim> claims;
    std::vector<Rationale> rationales; ///< Empty unless the run keeps signals.

    bool operator==(const Cycle &) const = default;
};

struct LoggedScan {
    AgentId agent;
    Scan scan;

    bool operator==(const LoggedScan &) const = default;
};

struct AgentLog {
    std::shared_ptr<const Fixtures> fixtures; ///< The same throughout a run.
    std::vector<CastMember> cast;             ///< Those who have come since the last log.
    std::vector<Cycle> cycles;                ///< In the order of their times.

    std::vector<LoggedScan> scans; ///< The same.

    [[nodiscard]] std::size_t bytes() const;
};

} // namespace twinlane
