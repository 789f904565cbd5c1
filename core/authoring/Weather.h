#pragma once

#include "core/authoring/Change.h"
#include "core/world/Weather.h"

namespace twinlane::authoring {

/// What the EnvironmentActions in a scenario's Init come to.
struct StartWeather {
    Weather weather;
    std::string dateTime; ///< Empty if they set no clock.

    bool operator==(const StartWeather &) const = default;
};

/// Where OpenSCENARIO 1.0 makes a file state a friction, one that the weather implies counts as not stated.
[[nodiscard]] StartWeather startWeatherOf(const Project &project);

/// The <Environment> that edits go to. Null unless Init's last EnvironmentAction has one of its own.
[[nodiscard]] xml::Element startEnvironmentOf(const Project &project);

/// Writes what differs from startWeatherOf(), in the file's version, and adds the action if it has to. A sun
/// that the environment states moves with its clock.
[[nodiscard]] Change setStartWeather(const Project &project, const StartWeather &wanted);

} // namespace twinlane::authoring
