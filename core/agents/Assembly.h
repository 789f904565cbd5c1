#pragma once

#include "core/agents/AgentSpec.h"

namespace twinlane::agents {

/// Which profiles one agent has.
struct Choice {
    std::string driver;
    std::string vehicle;
    std::vector<std::string> fitted; ///< For each of the vehicle's fittings its profile, or nothing.
};

/// Each part has a random stream of its own, so that changing one share leaves the other draws alone.
[[nodiscard]] Choice choose(const Profiles &profiles, const AgentProfile &agent, std::uint64_t seed);
/// The model that stands for the profile until one is drawn. Null if it names none.
[[nodiscard]] const VehicleModel *likeliestModel(const Profiles &profiles, const std::string &agentProfile);
/// What a sensor's settings make of its mounting.
[[nodiscard]] AgentSpec::Sensor sensorOf(const SensorMount &mount, const Settings &settings);

/// Draws an agent, and wires its parts as the blueprint or its static system says. Whatever is unknown is
/// left out, since loading has reported it. With a body, the profile's vehicle model gives only the
/// drivetrain.
[[nodiscard]] AgentSpec assemble(const Profiles &profiles, const std::string &agentProfile,
                                 std::uint64_t seed, const std::optional<Body> &body = {});

} // namespace twinlane::agents
