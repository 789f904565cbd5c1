#pragma once

#include "core/base/Random.h"
#include "core/world/World.h"

namespace twinlane::agents {

// The routes of agents with a driver.

/// Keeps a few roads of a random route ahead of the agent.
void extendAtRandom(Agent &agent, const LaneGraph &graph, Random &random);
/// Leaves the road by the agent's own lane, and finds a way from there back to the road that it has missed.
/// Changes nothing if that lane leads nowhere.
void rerouteByOwnLane(Agent &agent, const LaneGraph &graph);

} // namespace twinlane::agents
