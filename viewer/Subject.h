#pragma once

#include "core/scenario/Scenario.h"

namespace twinlane {

/// What a selected thing is. Those that need not be in any file are named by an ElementRef without a file, so
/// that one selection holds them all.
enum class Subject : std::uint8_t {
    Element,
    Traffic,   ///< The settings. Its key only tells the outline's rows apart.
    Mix,       ///< All archetypes.
    Archetype, ///< By its index.
    Heat,      ///< The whole heat map.
    Agent,     ///< An ambient one, by its name.
    Lane,      ///< A corridor, by its index.
    Signals,   ///< By the id of their junction.
    Weather,   ///< At the scenario's start.
};

[[nodiscard]] ElementRef subjectRef(Subject subject, const std::string &key = {});
[[nodiscard]] ElementRef subjectRef(Subject subject, std::size_t index);
[[nodiscard]] Subject subjectOf(const ElementRef &ref);
[[nodiscard]] std::string keyOf(const ElementRef &ref);
[[nodiscard]] std::size_t indexOf(const ElementRef &ref);

/// An entity's element, or else the ambient agent of this name.
[[nodiscard]] ElementRef agentRef(const Scenario &scenario, const std::string &name);

} // namespace twinlane
