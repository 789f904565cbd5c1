#include "app/cli/Loading.h"

#include <iostream>

namespace twinlane::cli {

LoadOptions loadOptionsOf(const InputOptions &options)
{
    LoadOptions loadOptions{.searchPaths = {options.searchPaths.begin(), options.searchPaths.end()}};
    for (const std::string &assignment : options.parameters) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string::npos)
            throw Refusal(Message("usage.parameter", "--param wants NAME=VALUE, not '%1'"), {"twinlane-cli"},
                          {assignment});
        loadOptions.parameters.push_back({assignment.substr(0, equals), assignment.substr(equals + 1)});
    }
    return loadOptions;
}

Project load(const std::string &file, const InputOptions &options)
{
    return loadProject(file, {}, loadOptionsOf(options));
}

void print(const Problems &problems)
{
    for (const Problem &problem : problems.list())
        std::cerr << problem.toString() + '\n';
}

} // namespace twinlane::cli
