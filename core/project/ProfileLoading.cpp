#include "core/project/ProfileLoading.h"

#include "core/agents/SystemChecks.h"
#include "core/openpass/BuiltIn.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/openpass/ProfileChecks.h"
#include "core/openpass/ReadCatalog.h"
#include "core/openpass/ReadConfiguration.h"
#include "core/openpass/ReadModels.h"
#include "core/openpass/ReadScenario.h"

#include <numeric>

namespace twinlane {

using xml::Element;

namespace {

/// The longest that hits every component's times.
Time stepFor(const Profiles &profiles)
{
    Time::rep step = Time(std::chrono::milliseconds(100)).count();
    const auto include = [&step](const System &system) {
        for (const System::Component &component : system.components) {
            for (const Time time : {component.cycle, component.offset, component.response})
                step = std::gcd(step, time.count());
        }
    };
    include(profiles.blueprint);
    for (const auto &[name, agent] : profiles.agents) {
        if (agent.system)
            include(*agent.system);
    }
    return Time(step);
}

} // namespace

ProfileLoading::ProfileLoading(Project &project, const Element &catalog, const Path &home, Finder find)
    : m_project(project)
{
    Problems &problems = project.problems;
    project.profilesFile = catalog.file();
    const std::optional<Path> own = find(home, std::string(openpass::blueprintFileName));
    static const xml::Document builtIn(std::string(openpass::builtInBlueprintText()),
                                       "the built-in blueprint");
    const Element blueprint = own ? project.documents.open(*own).root() : builtIn.root();
    project.blueprintFile = own.value_or(Path());
    if (!blueprint.child("system"))
        throw Refusal(Message("system.empty", "the blueprint has no <system>"), blueprint.location());
    m_profiles.blueprint = openpass::readSystem(blueprint.child("system"), problems);
    agents::checkSystem(m_profiles.blueprint, true, problems);

    const auto open = [&](const Element &reference, const std::string &written) {
        if (const std::optional<Path> path = find(reference.file(), written))
            return project.documents.open(*path).root();
        problems.blocking(Message("project.missing-file", "the file '%1' that <%2> names does not exist"),
                          reference.location(), {written, std::string(reference.name())});
        return Element();
    };
    openpass::readCatalog(catalog, open, m_profiles, problems);
}

void ProfileLoading::readModels()
{
    Problems ofUnused; // An ordinary scenario reports the faults of those entries that it uses.
    for (const auto &[path, document] : m_project.documents)
        openpass::readModels(document.root(), m_profiles,
                             m_project.experimentFile.empty() ? ofUnused : m_project.problems);
}

void ProfileLoading::readExperiment(const Element &configuration, const Element &scenarioRoot,
                                    Scenario &scenario)
{
    Problems &problems = m_project.problems;
    m_profiles.experiment = openpass::readConfiguration(configuration, m_profiles, problems);
    openpass::readCast(scenarioRoot, scenario, m_profiles, problems);
    openpass::checkReferences(configuration, m_profiles, problems);
    const double seed = openpass::numberIn(
        openpass::ConfigurationParts(configuration).experiment.child("RandomSeed"), 1, problems);
    m_project.settings = {stepFor(m_profiles), openpass::takeEndTime(scenario),
                          static_cast<std::uint64_t>(seed)};
}

void ProfileLoading::readAssignments(const Element &assignments)
{
    for (const Element &assignment : assignments.children("Assign")) {
        const std::string name(assignment.value("entity"));
        const std::string profile(assignment.value("profile"));
        const AgentId entity = m_project.scenario->findEntity(name);
        if (!entity)
            m_project.problems.error(
                Message("profile.unknown-entity", "the scenario has no entity '%1' to give a profile to"),
                assignment.location(), {name});
        else if (m_profiles.agents.contains(profile)
                 && std::ranges::count(m_profiles.castings, entity, &Casting::entity) == 0)
            m_profiles.castings.push_back({entity, profile, true});
    }
}

void ProfileLoading::finish() &&
{
    for (const Path &file : std::set{m_project.profilesFile, m_project.mainFile}) {
        if (file != m_project.experimentFile)
            openpass::checkReferences(m_project.documents.root(file), m_profiles, m_project.problems);
    }
    openpass::checkProfiles(m_profiles, m_project.problems);
    m_project.profiles = std::make_shared<Profiles>(std::move(m_profiles));
}

bool needsStreets(const Profiles &profiles)
{
    constexpr std::string_view cityDriver = "AlgorithmCityDriver";
    return std::ranges::any_of(profiles.agents, [&](const auto &entry) {
        const auto &[name, agent] = entry;
        const auto isCityDriver = [&](const std::string &driver) {
            const auto found = profiles.settings.find({"Driver", driver});
            return found != profiles.settings.end() && found->second.settings.text("Type") == cityDriver;
        };
        return (profiles.experiment || std::ranges::count(profiles.castings, name, &Casting::profile) > 0)
               && (std::ranges::any_of(agent.drivers.values, isCityDriver)
                   || (agent.system
                       && std::ranges::count(agent.system->components, cityDriver,
                                             &System::Component::library)
                              > 0));
    });
}

} // namespace twinlane
