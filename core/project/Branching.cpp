#include "core/project/Branching.h"

namespace twinlane {

namespace {

/// What a project file says about a run from its start.
std::vector<std::string_view> footingOf(const Project &project)
{
    const xml::Element root = project.documents.root(project.mainFile);
    std::vector<std::string_view> parts;
    if (root.name() != "Twinlane")
        return parts;
    for (const std::string_view name : {"Profiles", "Robots"}) {
        if (const xml::Element part = root.child(name))
            parts.push_back(part.source());
    }
    for (const auto &[name, value] : root.child("Traffic").attributes())
        parts.insert(parts.end(), {name, value});
    for (const xml::Element &child : root.child("Traffic").children()) {
        if (child.name() != "Blockage")
            parts.push_back(child.source());
    }
    return parts;
}

auto factsOf(const Project &project)
{
    return std::tie(project.network, project.scenarioFile, project.experimentFile, project.profilesFile,
                    project.blueprintFile, project.settings.step, project.settings.seed);
}

} // namespace

std::optional<RunInputs> branchInputs(const Project &parent, const RunInputs &parentInputs, Project branch,
                                      Time patience)
{
    const auto isUnchanged = [&](const auto &entry) {
        const xml::Element root = entry.second.root();
        return root.name() == "Twinlane" || root.child("ParameterValueDistribution")
               || parent.documents.root(entry.first).identity() == root.identity();
    };
    const bool hasMoved =
        parent.mainFile != branch.mainFile && parent.documents.root(parent.mainFile).name() == "Twinlane";
    if (hasMoved || factsOf(parent) != factsOf(branch) || !std::ranges::all_of(branch.documents, isUnchanged)
        || footingOf(parent) != footingOf(branch))
        return std::nullopt;
    // Checkpoints point into these, and they were read from the same text.
    branch.scenario = parentInputs.scenario;
    branch.runProfiles = parentInputs.profiles;
    RunInputs inputs = branch.runInputs(patience);
    inputs.keepsSignals = parentInputs.keepsSignals;
    inputs.feed = parentInputs.feed;
    return inputs.traffic->isOn() == parentInputs.traffic->isOn() ? std::optional(inputs) : std::nullopt;
}

} // namespace twinlane
