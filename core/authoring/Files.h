#pragma once

#include "core/authoring/Change.h"
#include "core/xml/Editing.h"

namespace twinlane::authoring {

/// The <FileHeader> of an OpenSCENARIO 1.`minorVersion` file. `date` is in ISO 8601.
[[nodiscard]] xml::NewElement fileHeader(int minorVersion, const std::string &date,
                                         const std::string &description = {}, const std::string &author = {});

/// An empty OpenSCENARIO 1.`minorVersion` scenario on this road, which ends after a minute. `date` is in ISO
/// 8601.
[[nodiscard]] xml::Document newScenario(const Path &path, const Path &road, const std::string &date,
                                        int minorVersion = 3);

/// A project file that names the project's scenario, or else its road.
[[nodiscard]] xml::Document newProjectFile(const Path &path, const Project &project);

/// The first project file in the same folder that is built on this file, or an empty path.
[[nodiscard]] Path projectBeside(const Path &file);

/// Makes a project file that names only a road name this scenario too.
[[nodiscard]] Change nameScenario(const xml::Element &projectRoot, const Path &scenario);

/// The documents under their new paths, with every relative reference still pointing at the same file.
[[nodiscard]] DocumentSet relocated(const DocumentSet &documents, const std::map<Path, Path> &moves);

} // namespace twinlane::authoring
