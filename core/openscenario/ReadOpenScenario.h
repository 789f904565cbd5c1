#pragma once

#include "core/openscenario/Catalogs.h"
#include "core/openscenario/Scope.h"
#include "core/road/RoadNetwork.h"

namespace twinlane::openscenario {

inline constexpr std::size_t maxEntities = 2000;

/// The body for a <CatalogReference> that names an agent profile, given its catalog's name and the entry's.
/// Nothing if it names something else.
using ProfileBodies = std::function<std::optional<Body>(const std::string &, const std::string &)>;

/// Reads an <OpenSCENARIO> element that holds a Storyboard. `scope` has the root's parameters. Whatever is
/// defective or unsupported is reported and becomes Ignored. Throws Refusal beyond the limits.
/// With `profileBodies` it is read in the dialect of openPASS.
[[nodiscard]] Scenario readScenario(const xml::Element &root, const Scope &scope, const RoadNetwork &network,
                                    const Catalogs &catalogs, Problems &problems,
                                    const ProfileBodies *profileBodies = nullptr);

/// Nothing unless the element's text is the command SetComponentState.
[[nodiscard]] std::optional<ControllerAction> readComponentCommand(const xml::Element &command,
                                                                   Problems &problems);

} // namespace twinlane::openscenario
