#pragma once

#include "core/traffic/TrafficSettings.h"

namespace twinlane {

/// The settings with what a scenario adds: the archetypes that its traffic actions bring, which no wanderer
/// draws, and the signals that it sets. The scenario must outlive them.
[[nodiscard]] TrafficSettings withScenario(TrafficSettings settings, const Scenario &scenario);

/// What a scenario's state for a signal means: lamps from the top like "off;off;on", or a colour's name.
/// Nothing for a signal that is dark, or flashes amber.
[[nodiscard]] std::optional<Light> lightOfState(std::string_view state);

} // namespace twinlane
