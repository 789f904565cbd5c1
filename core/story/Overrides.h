#pragma once

#include "core/world/Agent.h"

namespace twinlane {

/// Lets the pedals, gear and steering wheel that a scenario has taken over prevail over the command.
void applyOverrides(const Agent &agent, Command &command, double step);

} // namespace twinlane
