#include "app/cli/Loading.h"
#include "core/report/Json.h"
#include "core/roadcheck/Checks.h"
#include "core/sim/Simulation.h"

namespace twinlane::cli {

namespace {

/// What comes to light in a run. A project with ambient traffic, which may take long, is only started.
Problems rehearse(const Project &project)
{
    const RunInputs inputs = project.runInputs(std::chrono::minutes(10));
    Simulation simulation(inputs);
    History history(inputs);
    while (!simulation.isFinished() && !project.traffic.isOn()
           && project.problems.count(Severity::Blocking) == 0) {
        simulation.run(simulation.stepsPerChunk(), history);
        history.forgetBefore(history.end());
    }
    return simulation.outcome().problems;
}

} // namespace

ExitStatus check(const CheckOptions &options)
{
    Problems findings;
    bool anyRefused = false;
    for (const std::string &file : options.files) {
        try {
            const Project project = load(file, options.input);
            findings.add(project.problems);
            findings.add(roadcheck::checkRoads(project.documents.root(project.roadFile), *project.network));
            findings.add(rehearse(project));
        } catch (const Refusal &refusal) {
            findings.add(refusal.problem());
            anyRefused = true;
        }
    }

    std::string lines;
    for (const Problem &finding : findings.list())
        lines += finding.toString() + '\n';
    writeFile("-", options.json ? findingsJson(findings.list()) : lines);
    if (anyRefused)
        return ExitStatus::Unusable;
    return findings.count(Severity::Error) + findings.count(Severity::Blocking) > 0 ? ExitStatus::FoundErrors
                                                                                    : ExitStatus::Success;
}

} // namespace twinlane::cli
