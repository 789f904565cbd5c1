#pragma once

#include "core/base/Time.h"
#include "core/world/Agent.h"

#include <vector>

namespace twinlane {

enum class AgentStatus : std::uint8_t { Absent, Moving, Waiting, Parked, Crashed };

/// What a scenario has made of an entity's appearance, as bits.
namespace looks {
inline constexpr std::uint8_t leftLamp = 1;
inline constexpr std::uint8_t rightLamp = 2;
inline constexpr std::uint8_t brakeLamp = 4;
inline constexpr std::uint8_t hidden = 8;
} // namespace looks

/// One agent at one instant.
struct AgentSample {
    Pose pose;
    LanePlace place; ///< Its road is null off the road.
    double speed = 0.0;
    double acceleration = 0.0;
    AgentId id;
    AgentStatus status = AgentStatus::Absent;
    Indicator indicator = Indicator::Off;
    std::uint8_t archetype = 0; ///< Of an ambient agent.
    std::uint8_t looks = 0;

    bool operator==(const AgentSample &) const = default;
};

/// The agents that are present at one instant, in the order of their ids.
struct Frame {
    Time time{};
    std::vector<AgentSample> agents;

    bool operator==(const Frame &) const = default;

    [[nodiscard]] const AgentSample *find(AgentId id) const
    {
        const auto found = std::ranges::lower_bound(agents, id, {}, &AgentSample::id);
        return found != agents.end() && found->id == id ? &*found : nullptr;
    }
};

} // namespace twinlane
