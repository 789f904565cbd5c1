#pragma once

#include "core/world/World.h"

namespace twinlane {

/// Hangs the trailer on the tractor's hitch, in place of any other. Returns false if that would make a ring.
bool hitch(World &world, AgentId tractor, AgentId trailer);
/// The trailer, if there is one, stays where it is.
void unhitch(World &world, AgentId tractor);

/// Draws each trailer after its hitch, once the tractors have moved for `seconds`. One that has been left
/// far behind is lined up anew.
void towTrailers(World &world, double seconds);

} // namespace twinlane
