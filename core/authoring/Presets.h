#pragma once

#include "core/scenario/Body.h"
#include "core/xml/Editing.h"

namespace twinlane::authoring {

/// A typical road user of one kind, for dropping into a scenario.
struct Preset {
    Body body;
    std::string_view name;   ///< What its entities are called.
    double mass = 0.0;       ///< kg
    double usualSpeed = 0.0; ///< m/s, where nothing suggests another.
    double wheelbase = 0.0;
    double wheelDiameter = 0.0;
};

/// The car's, for a kind that has no preset.
[[nodiscard]] const Preset &presetOf(AgentKind kind);

/// A <Vehicle> or <Pedestrian> that is valid in OpenSCENARIO 1.`minorVersion`.
[[nodiscard]] xml::NewElement definitionOf(const Preset &preset, int minorVersion);

} // namespace twinlane::authoring
