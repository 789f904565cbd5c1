#pragma once

#include "core/streets/Corridor.h"

namespace twinlane {

enum class Light : std::uint8_t { Red, Amber, Green };

/// Ahead includes the kerbside turn. Walk is the crossing over the arm.
enum class Movement : std::uint8_t { Ahead, Across, Walk };

/// Names what one light governs, in terms that outlive edits of the road file.
struct SignalGroupName {
    std::string road;
    End end = End::Finish; ///< The road's end at the junction.
    Movement movement = Movement::Ahead;

    auto operator<=>(const SignalGroupName &) const = default;
};

/// A group that is green in the next phase too stays green in between.
struct Phase {
    Tick green = toTicks(25);
    Tick amber = toTicks(3);
    Tick clearance = toTicks(2); ///< All red.
    std::vector<SignalGroupName> groups;

    bool operator==(const Phase &) const = default;
    [[nodiscard]] Tick length() const { return green + amber + clearance; }
};

/// A fixed-time program for one junction. Without phases its signals are off.
struct SignalPlan {
    std::string junction;
    Tick offset = 0; ///< When the first phase begins.
    std::vector<Phase> phases;

    bool operator==(const SignalPlan &) const = default;
    [[nodiscard]] Tick cycle() const;
};

/// A light that is shown for a while, whatever the plan says.
struct HeldLight {
    Tick ordered = 0; ///< Nobody knows of it before.
    Period period;
    Light light = Light::Red;
};

/// The lights of one group over a cycle.
class LightCycle
{
public:
    /// Signals that are off.
    LightCycle() = default;
    LightCycle(const SignalPlan &plan, const SignalGroupName &group);

    [[nodiscard]] bool isOn() const { return !m_changes.empty(); }
    /// Green while the signals are off.
    [[nodiscard]] Light at(Tick tick) const;
    /// The first tick from this one on at which it shows the light, or never.
    [[nodiscard]] Tick next(Light light, Tick tick) const;
    /// The first tick after this one at which it shows another light, or never.
    [[nodiscard]] Tick nextChange(Tick tick) const;

    /// It goes before the plan and all earlier holds. Expects signals that are on.
    void hold(const HeldLight &held) { m_holds.push_back(held); }
    void forgetOrdersAfter(Tick tick);

private:
    struct Change {
        Tick until = 0; ///< From the cycle's start.
        Light light = Light::Red;
    };

    [[nodiscard]] Tick inCycle(Tick tick) const;
    [[nodiscard]] Tick nextPlannedChange(Tick tick) const;

    std::vector<Change> m_changes;
    std::vector<HeldLight> m_holds;
    Tick m_offset = 0;
};

} // namespace twinlane
