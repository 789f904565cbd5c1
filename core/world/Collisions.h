#pragma once

#include "core/world/World.h"

#include <utility>
#include <vector>

namespace twinlane {

using AgentPair = std::pair<AgentId, AgentId>;

[[nodiscard]] bool collide(const Agent &a, const Agent &b);

/// The pairs whose boxes overlap, sorted, each with its lower id first. A trailer may touch its tractor.
[[nodiscard]] std::vector<AgentPair> findCollisions(const World &world);

} // namespace twinlane
