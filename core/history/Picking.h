#pragma once

#include "core/history/History.h"

namespace twinlane {

/// The first agent whose box the ray meets. Each box is grown by `tolerance` per metre of its distance, so
/// that an agent which is only a dot on the screen can still be hit.
[[nodiscard]] AgentId pickAgent(const std::vector<AgentSample> &agents, const History &history,
                                const Ray &ray, double tolerance);

/// The place on the corridor that passes nearest to the point, if one does within a lane's half width.
[[nodiscard]] CorridorPlace pickCorridor(const Streets &streets, Vec3 point);

/// The entity of this name, or the ambient agent whose number is in it, whether that ever appears or not.
[[nodiscard]] AgentId agentNamed(const Scenario &scenario, std::string_view name);
[[nodiscard]] inline AgentId agentNamed(const History &history, std::string_view name)
{
    return agentNamed(history.scenario(), name);
}

/// Absent unless an agent of exactly this name is present. It takes no longer in a crowd.
[[nodiscard]] AgentSample sampleNamed(const History &history, std::string_view name, Time time);

/// The name of an entity, or of an ambient agent that is present within a tick of the time. Otherwise empty.
[[nodiscard]] std::string nameAt(const History &history, AgentId agent, Time time);

} // namespace twinlane
