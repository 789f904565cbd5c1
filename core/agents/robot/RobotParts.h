#pragma once

#include "core/agents/AgentSpec.h"
#include "core/robot/Chassis.h"
#include "core/robot/Readouts.h"

#include <optional>

namespace twinlane::agents {

// What others need to know of a robot's components.

/// Nothing unless it is a robot's.
[[nodiscard]] std::optional<Chassis> chassisOf(const AgentSpec &spec);
/// The default one if it has no emergency stop.
[[nodiscard]] StopZone stopZoneOf(const AgentSpec &spec);
/// The first of this library, or null.
[[nodiscard]] const AgentSpec::Part *findPart(const AgentSpec &spec, std::string_view library);

} // namespace twinlane::agents
