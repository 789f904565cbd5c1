#pragma once

#include "core/scenario/Scenario.h"
#include "core/streets/SignalPlan.h"

// What the user asks of ambient traffic. docs/traffic.md explains it, and docs/formats.md gives its XML.

namespace twinlane {

inline constexpr int maxAmbientAgents = 2'000'000;
inline constexpr double maxHeat = 2.0;
inline constexpr std::size_t maxArchetypes = 200;
/// After this, an odometer could overflow.
inline constexpr Time maxTrafficTime = std::chrono::hours(100);

/// Mixed draws one of the others for each agent.
enum class Personality : std::uint8_t { Calm, Normal, Assertive, Mixed };

struct Archetype {
    std::string name;
    AgentKind kind = AgentKind::Car;
    double share = 1.0; ///< Among the vehicles, or among the pedestrians.
    double length = 0.0;
    double width = 0.0;
    double height = 0.0;
    double topSpeed = 0.0;
    double acceleration = 0.0;
    Personality personality = Personality::Mixed;
    Origin origin;

    [[nodiscard]] Gauge gauge() const;
    [[nodiscard]] Body body() const;
};

/// Cars, vans, trucks, buses, bicycles and pedestrians.
[[nodiscard]] std::vector<Archetype> defaultArchetypes();

/// Vehicles that drive from one place to another, on top of those that wander.
struct Flow {
    LanePlace from;
    LanePlace to;
    double perHour = 0.0;
    Period period;
    Origin origin;
};

/// Something in a lane, from `place` towards greater s. Traffic learns of it when it begins.
struct Blockage {
    LanePlace place;
    double length = 0.0;
    Period period;
    bool isClosure = false; ///< It is signposted: nobody brakes hard for it, and nobody waits it out.
    Origin origin;

    /// Traffic merges or reroutes at a lasting one, and waits at any other.
    [[nodiscard]] bool isLasting() const { return isClosure || period.until - period.from > toTicks(30); }
};

/// One dab of the heat-map brush. At its centre it multiplies a lane's appeal by ten to the power of `heat`.
struct HeatSpot {
    Vec2 center;
    double radius = 0.0;
    double heat = 0.0;
    Origin origin;

    [[nodiscard]] double heatAt(Vec2 point) const
    {
        return heat * std::max(1.0 - (point - center).dot(point - center) / (radius * radius), 0.0);
    }
};

/// A scenario entity around which the level of detail is high.
struct Focus {
    AgentId entity;
    double near = 0.0;
    double far = 0.0;
    Origin origin;
    std::string profile; ///< If there is one, it drives the ambient vehicles that are within `handOver`.
    double handOver = 0.0;
};

struct UserSignalPlan {
    SignalPlan plan;
    Origin origin;
};

/// The user keeps a junction's lights in one phase for a while.
struct SignalHold {
    std::string junction;
    std::size_t phase = 0; ///< From one. Zero makes all red.
    Period period;
    Origin origin;

    [[nodiscard]] bool doesTheSameAs(const SignalHold &other) const
    {
        return junction == other.junction && phase == other.phase && period == other.period;
    }
};

/// Whom one of a scenario's traffic actions brings.
struct OrderedMix {
    const TrafficAction *action = nullptr;
    Origin origin;
    std::vector<double> shares; ///< For the first so many archetypes.
};

struct TrafficSettings {
    int vehicles = 0;
    int pedestrians = 0;
    double parkedShare = 0.08;        ///< Of the vehicles, as far as there are bays.
    bool entitiesKeepDistance = true; ///< Whether a scenario's vehicles slow down for ambient ones ahead.
    std::vector<Archetype> archetypes = defaultArchetypes();
    std::vector<Flow> flows;
    std::vector<Blockage> blockages;
    std::vector<HeatSpot> heat;
    std::vector<Focus> foci;
    std::vector<UserSignalPlan> signalPlans;
    std::vector<SignalHold> signalHolds; ///< In the order of their beginnings.
    std::vector<OrderedMix> orders;
    std::set<std::string> scriptedSignals; ///< The ids of those that the scenario sets.
    bool servesDrivers = false;            ///< Some profile's driver needs the streets' lights and locks.
    Origin origin;                         ///< Without a path if no project file has a <Traffic> element.
    SourceLocation roadFile;               ///< For messages about the map.

    /// Whether there is anything to simulate or show.
    [[nodiscard]] bool isOn() const
    {
        return vehicles > 0 || pedestrians > 0 || !flows.empty() || !orders.empty() || servesDrivers
               || !origin.element.path.empty();
    }
};

/// The painted heat at a point: zero where there is none, and at most two either way.
[[nodiscard]] double heatAt(const std::vector<HeatSpot> &spots, Vec2 point);

} // namespace twinlane
