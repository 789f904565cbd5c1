#pragma once

#include "core/profiles/Profiles.h"
#include "core/xml/Element.h"

namespace twinlane::openpass {

/// Adds the vehicles and pedestrians of a catalog of either generation, with their drivetrains.
void readModels(const xml::Element &root, Profiles &profiles, Problems &problems);

} // namespace twinlane::openpass
