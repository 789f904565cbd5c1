#pragma once

#include "core/history/Frame.h"
#include "core/scenario/Scenario.h"

namespace twinlane {

/// The first agent whose box the ray meets. Each box is grown by `tolerance` per metre of its distance, so
/// that an agent which is only a dot on the screen can still be hit.
[[nodiscard]] AgentId pickAgent(const std::vector<AgentSample> &agents, const Scenario &scenario,
                                const Ray &ray, double tolerance);

} // namespace twinlane
