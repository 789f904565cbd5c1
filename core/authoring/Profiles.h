#pragma once

#include "core/authoring/Change.h"
#include "core/openpass/Directory.h"

namespace twinlane::authoring {

// Edits of whole profiles, and of who has which.

/// Those of the project's catalog, if it has one.
[[nodiscard]] std::vector<openpass::ProfileEntry> profilesOf(const Project &project);
/// Null if there is none.
[[nodiscard]] xml::Element findProfile(const Project &project, const openpass::ProfileName &name);
[[nodiscard]] std::vector<std::string> profileNamesOf(const Project &project, std::string_view type);
/// In all of the project's files.
[[nodiscard]] std::vector<openpass::Mention> usesOfProfile(const Project &project,
                                                           const openpass::ProfileName &name);

/// The same, but none for one that is left out because an earlier one has its name.
[[nodiscard]] std::vector<openpass::Mention> usesOfProfile(const Project &project,
                                                           const openpass::ProfileEntry &profile);
/// The types of profile that Twinlane can use, in the order of their kinds.
[[nodiscard]] std::vector<std::string> profileTypes();
/// One that works as it is, under a free name like `wanted`. Expects a project with a catalog.
[[nodiscard]] Addition addProfile(const Project &project, const std::string &type, const std::string &wanted);
[[nodiscard]] Addition duplicateProfile(const Project &project, const openpass::ProfileEntry &profile);
/// Every mention follows.
[[nodiscard]] Change renameProfile(const Project &project, const openpass::ProfileEntry &profile,
                                   const std::string &name);
/// With the shares, sensors, spawners and assignments that name it. Refuses while a scenario's entity is
/// defined by it.
[[nodiscard]] Change removeProfile(const Project &project, const openpass::ProfileEntry &profile);

/// Makes the project file name this catalog. Expects a project whose main file is one.
[[nodiscard]] Change nameProfiles(const Project &project, const Path &catalog);
/// Where the entity's profile is named. Its element is null if it has none.
[[nodiscard]] openpass::Spot assignmentOf(const Project &project, AgentId entity);
/// In the project file, so that the scenario stays as other players know it. An empty name takes the profile
/// away. Expects a project with a catalog, whose main file is a project file.
[[nodiscard]] Change assignProfile(const Project &project, const std::string &entity,
                                   const std::string &profile);

} // namespace twinlane::authoring
