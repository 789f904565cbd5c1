#include "app/cli/Loading.h"
#include "core/report/LocateTables.h"

#include <iostream>
#include <iterator>

namespace twinlane::cli {

ExitStatus locate(const LocateOptions &options)
{
    const Project project = load(options.road, {});
    print(project.roadProblems);
    if (project.roadProblems.count(Severity::Blocking) > 0)
        return ExitStatus::Unusable;

    const bool toWorld = !options.toWorld.empty();
    const Path table = toWorld ? options.toWorld : options.toRoad;
    std::string bytes =
        table == "-" ? std::string(std::istreambuf_iterator<char>(std::cin), {}) : readFile(table);
    Problems problems;
    writeFile("-", toWorld ? locateInWorld(*project.network, std::move(bytes), table, problems)
                           : locateOnRoads(*project.network, std::move(bytes), table, problems));
    print(problems);
    return problems.list().empty() ? ExitStatus::Success : ExitStatus::FoundErrors;
}

} // namespace twinlane::cli
