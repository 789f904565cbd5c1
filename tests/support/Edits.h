#pragma once

#include "core/authoring/Change.h"
#include "tests/support/Samples.h"

namespace twinlane::test {

/// The project after the change.
Project after(const Project &project, const authoring::Change &change);

/// The first element of the file with this name, and this value of the attribute "name" if one is given.
xml::Element elementInFile(const Project &project, const Path &file, std::string_view element,
                           std::string_view name = {});
/// The same in the scenario.
xml::Element elementIn(const Project &project, std::string_view element, std::string_view name = {});

/// How the document departs from our own description of its version. Empty if it does not.
QString faultsOf(const xml::Document &document);
/// The same, and with a corpus how it departs from ASAM's schema.
QString allFaultsOf(const xml::Document &document);

/// A scenario of this version that names everything in every way: parameters, a catalog's vehicle and
/// maneuver, a signal controller, and from 1.2 on a variable. It is written to the folder with its road and
/// its catalog, "catalogs/things.xosc".
Path writeWebOfNames(const Scratch &folder, int minorVersion);

} // namespace twinlane::test
