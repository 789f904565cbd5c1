#pragma once

#include "core/profiles/Profiles.h"
#include "core/xml/Element.h"

namespace twinlane::openpass {

/// Dangling names and unusable probabilities in a catalog, a configuration, a scenario or a project file.
void checkReferences(const xml::Element &root, const Profiles &profiles, Problems &problems);
/// What the profiles ask of the libraries and the vehicle models. Only an experiment needs the models.
void checkProfiles(const Profiles &profiles, Problems &problems);

} // namespace twinlane::openpass
