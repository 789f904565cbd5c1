#pragma once

#include "app/cli/Commands.h"

namespace twinlane::cli {

struct StudyOptions {
    std::string file;
    bool onlyCounts = false;
    std::string out;
    std::optional<int> threads;
    std::optional<double> until;
    std::string boundary; ///< The parameter along which to search.
    std::string slurm;    ///< What to do there.
    std::uint64_t tasks = 16;
    int retries = 2;
    std::vector<std::string> sbatchOptions;
    std::optional<std::uint64_t> part;
    std::uint64_t parts = 1;
};

ExitStatus runStudy(const StudyOptions &options);

} // namespace twinlane::cli
