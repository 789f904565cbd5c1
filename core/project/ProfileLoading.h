#pragma once

#include "core/profiles/Profiles.h"
#include "core/project/Project.h"

namespace twinlane {

/// Reads a project's profiles in the steps between which the loader reads its road and scenario.
class ProfileLoading
{
public:
    /// Finds the file that another names, if it exists.
    using Finder = std::function<std::optional<Path>(const Path &file, const std::string &written)>;

    /// With the blueprint that lies beside `home`, or else the built-in one.
    ProfileLoading(Project &project, const xml::Element &catalog, const Path &home, Finder find);

    [[nodiscard]] const Profiles &profiles() const { return m_profiles; }
    /// From the catalogs that are open by now.
    void readModels();
    /// Takes the end time out of the scenario, and sets the project's run as the configuration says.
    void readExperiment(const xml::Element &configuration, const xml::Element &scenarioRoot,
                        Scenario &scenario);
    /// Takes a project file's <Profiles>.
    void readAssignments(const xml::Element &assignments);
    /// Checks them, and gives them to the project.
    void finish() &&;

private:
    Project &m_project;
    Profiles m_profiles;
};

/// Whether a driver of the run may need the streets' lights and locks.
[[nodiscard]] bool needsStreets(const Profiles &profiles);

} // namespace twinlane
