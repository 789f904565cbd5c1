#pragma once

#include "core/xml/Schema.h"

namespace twinlane::openscenario {

inline constexpr int newestMinorVersion = 3;

/// Every element of OpenSCENARIO XML 1.0 to 1.3.
[[nodiscard]] const xml::Schema &schema();

enum class ParameterType : std::uint8_t { Text, Number, Integer, Unsigned, Boolean };

/// How the value of a parameter of this type is checked and shown.
[[nodiscard]] xml::Field valueField(ParameterType type);

/// The states and transitions that a StoryboardElementStateCondition can await.
enum class Awaited : std::uint8_t { Standby, Running, Complete, Start, End, Stop, Skip };

} // namespace twinlane::openscenario
