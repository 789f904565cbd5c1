#include "app/cli/Loading.h"
#include "core/report/Json.h"
#include "core/sim/Simulation.h"

namespace twinlane::cli {

ExitStatus check(const CheckOptions &options)
{
    Problems findings;
    bool anyRefused = false;
    for (const std::string &file : options.files) {
        try {
            const Project project = load(file, options.input);
            findings.add(project.problems);
            findings.add(Simulation(project.runInputs({})).outcome().problems); // Those of Init.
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
