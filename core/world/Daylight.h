#pragma once

#include "core/base/Time.h"

#include <optional>
#include <string_view>

namespace twinlane {

/// In radians. The azimuth goes clockwise from north.
struct SunPlace {
    double azimuth = 0.0;
    double elevation = 0.0;
};

/// What a clock on the spot shows for an OpenSCENARIO dateTime, as a time since 1970. Its zone is ignored.
[[nodiscard]] std::optional<Time> localTimeOf(std::string_view dateTime);

/// Roughly, at 45° north, where the sun is highest at 12:00.
[[nodiscard]] SunPlace sunAt(Time localTime);

} // namespace twinlane
