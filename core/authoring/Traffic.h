#pragma once

#include "core/authoring/Change.h"

// Edits of ambient traffic. All expect a project whose main file is a project file, and add the <Traffic>
// element where they need it.

namespace twinlane::authoring {

[[nodiscard]] bool hasProjectFile(const Project &project);

/// Null if there is none yet.
[[nodiscard]] xml::Element trafficElement(const Project &project);

/// Sets an attribute of <Traffic> or of <Run>.
[[nodiscard]] Change setSetting(const Project &project, const std::string &element,
                                std::string_view attribute, const std::string &text);

/// How the file spells the archetype, or would.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> attributesOf(const Archetype &archetype);

// An archetype goes by its index in the project's settings. Touching a default one writes the defaults out.
[[nodiscard]] Change setArchetypeValue(const Project &project, std::size_t index, std::string_view attribute,
                                       const std::string &text);
/// Adds a copy under a free name, as the last.
[[nodiscard]] Change copyArchetype(const Project &project, std::size_t index);

[[nodiscard]] Change addFlow(const Project &project, const Flow &flow);
[[nodiscard]] Change addBlockage(const Project &project, const Blockage &blockage);
[[nodiscard]] Change addFocus(const Project &project, AgentId entity);
[[nodiscard]] Change addHeat(const Project &project, const std::vector<HeatSpot> &spots);

/// Changes no more of the junction's <SignalPlan> than differs.
[[nodiscard]] Change setSignalPlan(const Project &project, const SignalPlan &plan);

/// Removes elements of the project file, and archetypes.
[[nodiscard]] Change removeFromTraffic(const Project &project, const std::vector<ElementRef> &elements,
                                       const std::vector<std::size_t> &archetypes = {});

} // namespace twinlane::authoring
