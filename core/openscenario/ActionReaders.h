#pragma once

#include "core/openscenario/Reading.h"

// Each takes the element that it is named after, and throws GiveUp.

namespace twinlane::openscenario {

Action readTeleport(const Element &element, const Reading &reading);
Action readSpeed(const Element &element, const Reading &reading);
Action readSpeedProfile(const Element &element, const Reading &reading);
Action readDistance(const Element &element, const Reading &reading);
Action readLaneChange(const Element &element, const Reading &reading);
Action readLaneOffset(const Element &element, const Reading &reading);
Action readSynchronize(const Element &element, const Reading &reading);
Action readFollowTrajectory(const Element &element, const Reading &reading);
Action readRouting(const Element &element, const Reading &reading);

Action readController(const Element &element, const Reading &reading);
Action readVisibility(const Element &element, const Reading &reading);
Action readLightState(const Element &element, const Reading &reading);
Action readAnimation(const Element &element, const Reading &reading);
Action readTrailer(const Element &element, const Reading &reading);

Action readPresence(const Element &element, const Reading &reading);
Action readVariableChange(const Element &element, const Reading &reading);
Action readEnvironment(const Element &element, const Reading &reading);
Action readSignalStateChange(const Element &element, const Reading &reading);
Action readSignalPhaseChange(const Element &element, const Reading &reading);
Action readTraffic(const Element &element, const Reading &reading);

} // namespace twinlane::openscenario
