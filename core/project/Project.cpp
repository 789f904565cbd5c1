#include "core/project/Project.h"

#include "core/base/Text.h"
#include "core/opendrive/OpenDriveSchema.h"
#include "core/opendrive/ReadOpenDrive.h"
#include "core/openpass/Directory.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/openpass/ReadConfiguration.h"
#include "core/openpass/ReadScenario.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/openscenario/ReadOpenScenario.h"
#include "core/project/Lookup.h"
#include "core/project/ProfileLoading.h"
#include "core/project/ReadInterventions.h"
#include "core/project/ReadRobots.h"
#include "core/project/ReadTraffic.h"
#include "core/traffic/ScenarioTraffic.h"
#include "core/xml/ElementPath.h"

namespace twinlane {

namespace {

using xml::Element;

class Loader
{
public:
    Loader(Project &project, const LoadOptions &options, const Project *previous)
        : m_project(project), m_options(options), m_previous(previous)
    {
    }

    void loadMainFile()
    {
        const Element root = m_project.documents.open(m_project.mainFile).root();
        if (root.name() == "Twinlane") {
            loadProjectFile(root);
        } else if (root.name() == "OpenSCENARIO") {
            loadScenario(root);
        } else if (root.name() == "OpenDRIVE") {
            loadRoad(root);
        } else if (openpass::isConfiguration(root)) {
            loadExperiment(root);
        } else if (root.name() == "Profiles") {
            beginProfiles(root, root.file());
        } else {
            throw Refusal(Message("project.foreign-root",
                                  "the root element is <%1>, so this is not a road, a "
                                  "scenario, an openPASS configuration or catalog, or a Twinlane project"),
                          root.location(), {std::string(root.name())});
        }
        if (m_profiles)
            std::move(*m_profiles).finish();
        m_project.runProfiles = m_project.profiles;
        if (root.name() == "Twinlane")
            readRobots(root.child("Robots"), m_project);
        for (const Parameter &parameter : m_options.parameters) {
            if (std::ranges::count(m_project.scenario->parameters, parameter.name, &Parameter::name) == 0)
                throw Refusal(Message("project.unknown-parameter", "the scenario declares no parameter %1"),
                              {root.file().string()}, {parameter.name});
        }
    }

private:
    void loadProjectFile(const Element &root)
    {
        const ProjectFile file = readProjectFile(root, m_project.problems);
        if (file.experiment)
            loadExperiment(
                openNamed(file.experiment, "file", std::string(file.experiment.value("file")), {}));
        else if (file.scenario)
            loadScenario(
                openNamed(file.scenario, "file", std::string(file.scenario.value("file")), "OpenSCENARIO"));
        else
            loadRoad(openNamed(file.road, "file", std::string(file.road.value("file")), "OpenDRIVE"));
        // What the project file leaves out stays as an experiment has it.
        RunSettings &settings = m_project.settings;
        settings = {root.child("Run").attribute("step") ? file.settings.step : settings.step,
                    file.settings.until ? file.settings.until : settings.until,
                    root.child("Run").attribute("seed") ? file.settings.seed : settings.seed};
        if (const Element profiles = root.child("Profiles")) {
            if (!m_profiles) {
                const Element catalog =
                    openNamed(profiles, "file", std::string(profiles.value("file")), "Profiles");
                beginProfiles(catalog, catalog.file()).readModels();
            }
            m_profiles->readAssignments(profiles);
        }
        if (const Element traffic = root.child("Traffic"))
            m_project.traffic =
                readTraffic(traffic, *m_project.network, *m_project.scenario, m_project.problems);
        readInterventions(root, m_project);
        if (const Element study = root.child("Study"); study.attribute("file"))
            openNamed(study, "file", std::string(study.value("file")), "OpenSCENARIO");
    }

    ProfileLoading &beginProfiles(const Element &catalog, const Path &home)
    {
        return m_profiles.emplace(
            m_project, catalog, home,
            [this](const Path &file, const std::string &written) { return find(file, written); });
    }

    void loadExperiment(const Element &configuration)
    {
        const openpass::ConfigurationParts parts(configuration);
        if (!openpass::isConfiguration(configuration) || !parts.scenarioFile || !parts.profilesFile)
            throw Refusal(
                Message("project.no-experiment",
                        "an openPASS configuration must name a <ProfilesCatalog> and an <OpenScenarioFile>"),
                configuration.location());
        m_project.experimentFile = configuration.file();
        const Element catalog =
            openNamed(parts.profilesFile, {}, openpass::textIn(parts.profilesFile), "Profiles");
        const Element scenarioRoot =
            openNamed(parts.scenarioFile, {}, openpass::textIn(parts.scenarioFile), "OpenSCENARIO");
        ProfileLoading &loading = beginProfiles(catalog, configuration.file());
        Scenario scenario = openpass::isLegacy(scenarioRoot) ? readLegacyScenario(scenarioRoot, loading)
                                                             : readScenario(scenarioRoot, &loading);
        loading.readExperiment(configuration, scenarioRoot, scenario);
        m_project.scenario = std::make_shared<Scenario>(std::move(scenario));
    }

    Scenario readLegacyScenario(const Element &root, ProfileLoading &loading)
    {
        m_project.legacyScenarioFile = root.file();
        const Element logics = root.child("RoadNetwork").child("Logics");
        if (!logics || !root.child("Storyboard"))
            throw Refusal(Message("project.legacy-incomplete",
                                  "the scenario needs a <Storyboard>, and a <Logics> that names its road"),
                          root.location());
        loadRoad(openNamed(logics, "filepath", std::string(logics.value("filepath")), "OpenDRIVE"));
        for (const Element &directory : root.child("Catalogs").descendants("Directory")) {
            if (const std::optional<Path> file = find(root.file(), std::string(directory.value("path"))))
                loadCatalogs(*file);
        }
        loading.readModels();
        return openpass::readLegacyScenario(root, *m_project.network, loading.profiles(), m_project.problems);
    }

    void loadScenario(const Element &root)
    {
        m_project.scenario = std::make_shared<Scenario>(readScenario(root, nullptr));
    }

    /// `loading` is given for the scenario of an experiment.
    Scenario readScenario(const Element &root, ProfileLoading *loading)
    {
        if (!root.child("Storyboard")) {
            const std::vector<Element> parts = root.children();
            throw Refusal(Message("project.no-storyboard",
                                  "the file has no <Storyboard>, so it is not a scenario; it ends with <%1>"),
                          root.location(), {std::string(parts.empty() ? root.name() : parts.back().name())});
        }
        m_project.scenarioFile = root.file();
        const openscenario::Scope scope(root, nullptr, m_project.problems, m_options.parameters);
        const Element logicFile = root.child("RoadNetwork").child("LogicFile");
        if (const std::string written = scope.fields(logicFile).text("filepath"); !written.empty())
            loadRoad(openNamed(logicFile, "filepath", written, "OpenDRIVE"));
        for (const Element &directory : root.child("CatalogLocations").descendants("Directory")) {
            if (const std::optional<Path> folder = find(root.file(), scope.fields(directory).text("path")))
                loadCatalogs(*folder);
        }
        if (!loading)
            return openscenario::readScenario(root, scope, *m_project.network, m_project.catalogs,
                                              m_project.problems);
        loading->readModels();
        const openscenario::ProfileBodies bodies = [loading](const std::string &catalog,
                                                             const std::string &entry) {
            return openpass::namesProfiles(catalog)
                       ? std::optional(openpass::nominalBodyOf(loading->profiles(), entry))
                       : std::nullopt;
        };
        return openscenario::readScenario(root, scope, *m_project.network, m_project.catalogs,
                                          m_project.problems, &bodies);
    }

    void loadRoad(const Element &root)
    {
        m_project.roadFile = root.file();
        if (m_previous && m_previous->roadFile == root.file()
            && m_previous->documents.root(root.file()).identity() == root.identity()) {
            m_project.network = m_previous->network;
            m_project.streets = m_previous->streets;
            m_project.roadPieces = m_previous->roadPieces;
            m_project.roadProblems = m_previous->roadProblems;
        } else {
            opendrive::Pieces pieces;
            m_project.network = opendrive::readNetwork(
                root, m_project.roadProblems, *(m_previous ? *m_previous : m_project).roadPieces, pieces);
            m_project.roadPieces = std::make_shared<opendrive::Pieces>(std::move(pieces));
            m_project.streets = std::make_shared<LazyStreets>(m_project.network);
        }
        m_project.problems.add(m_project.roadProblems);
    }

    void loadCatalogs(const Path &folder)
    {
        std::set<Path> files =
            m_project.documents.filesAt(folder); // A file may stand for it, as in openPASS.
        std::erase_if(files, [&](const Path &file) {
            return file != folder && asciiLowercase(file.extension().string()) != ".xosc";
        });
        for (const Path &file : files) {
            try {
                m_project.catalogs.add(m_project.documents.open(file));
            } catch (const Refusal &refusal) {
                Problem problem = refusal.problem();
                problem.severity = Severity::Warning; // It blocks only if an entry turns out to be missing.
                m_project.problems.add(std::move(problem));
            }
        }
    }

    /// The root of the file that an attribute names, or without one the element's text.
    Element openNamed(const Element &reference, const std::string &attribute, const std::string &written,
                      std::string_view rootName)
    {
        const std::optional<Path> path = find(reference.file(), written);
        if (!path)
            throw MissingFile(reference, attribute, written);
        const Element root = m_project.documents.open(*path).root();
        if (root.name() != rootName && !rootName.empty()) {
            throw Refusal(Message("project.wrong-root", "the root element is <%1>, but <%2> is needed"),
                          root.location(), {std::string(root.name()), std::string(rootName)});
        }
        return root;
    }

    [[nodiscard]] std::optional<Path> find(const Path &file, const std::string &written) const
    {
        return findNamed(m_project.documents, file, written, m_options.searchPaths);
    }

    Project &m_project;
    const LoadOptions &m_options;
    const Project *m_previous;
    std::optional<ProfileLoading> m_profiles;
};

Time usualLength(const Project &project)
{
    constexpr std::chrono::minutes aftermath(1);
    Time last = project.interventions.empty() ? Time() : project.interventions.back().time;
    const auto include = [&last](Period period) {
        last = std::max(last, timeOf(period.until == never ? period.from : period.until));
    };
    std::ranges::for_each(project.traffic.blockages, include, &Blockage::period);
    std::ranges::for_each(project.traffic.signalHolds, include, &SignalHold::period);
    return std::max<Time>(std::chrono::minutes(project.traffic.isOn() ? 5 : 1),
                          std::chrono::ceil<std::chrono::minutes>(last) + aftermath);
}

} // namespace

RunInputs Project::runInputs(Time patience) const
{
    const Time open = scenario->hasStopTrigger() ? patience : usualLength(*this);
    const auto ambient = std::make_shared<TrafficSettings>(withScenario(traffic, *scenario));
    ambient->servesDrivers = profiles && needsStreets(*profiles);
    return {network, scenario,    settings.step, settings.until.value_or(open), settings.seed, ambient,
            streets, runProfiles, interventions};
}

MissingFile::MissingFile(const xml::Element &reference, std::string attributeName, const std::string &written)
    : Refusal(Message("project.missing-file", "the file '%1' that <%2> names does not exist"),
              reference.location(), {written, std::string(reference.name())}),
      elementPath(xml::pathOf(reference)),
      attribute(std::move(attributeName))
{
}

Project loadProject(const Path &file, DocumentSet documents, const LoadOptions &options,
                    const Project *previous)
{
    Project project{std::move(documents), file};
    Loader(project, options, previous).loadMainFile();
    project.traffic.roadFile = {(project.roadFile.empty() ? file : project.roadFile).string()};
    return project;
}

const xml::Schema &schemaOf(const xml::Element &element)
{
    if (const Element parent = element.parent())
        return schemaOf(parent);
    if (element.name() == "OpenDRIVE")
        return opendrive::schema();
    if (openpass::isOpenPass(element))
        return openpass::schema();
    return element.name() == "OpenSCENARIO" ? openscenario::schema() : projectSchema();
}

} // namespace twinlane
