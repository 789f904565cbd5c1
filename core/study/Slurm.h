#pragma once

#include "core/study/Journal.h"

namespace twinlane::study {

/// A study as a job array, through Slurm's own commands. The folder, the files and the program must be at the
/// same paths on every node. Every failure throws Refusal.
class Slurm
{
public:
    struct Options {
        std::vector<std::string> command; ///< Runs the study. Each task adds its part.
        std::uint64_t tasks = 16;
        std::vector<std::string> sbatchOptions;
        int retries = 2; ///< How often missing tasks are submitted again while watching.
    };

    /// Refers to both. A folder that has been submitted before keeps its number of tasks.
    Slurm(const Plan &plan, Journal &journal, Options options);

    /// Those that lack any result.
    [[nodiscard]] std::vector<std::uint64_t> missingTasks() const;
    /// Of the folder's latest job, those that are waiting or running.
    [[nodiscard]] std::size_t tasksInQueue() const;

    /// Says which are missing, if any are.
    void requireAll() const;

    /// Submits the missing tasks, and gives the job's id. It is empty if none is missing.
    std::string submit();
    /// It needs nothing but the folder, and ends any watching too.
    static void cancel(const Path &folder);
    /// Until all results are in, or the retries are used up, or it is told to stop, which leaves the job
    /// alone.
    void watch(const std::stop_token &stop, const Journal::Listener &onResult = {});

private:
    const Plan &m_plan;
    Journal &m_journal;
    Options m_options;
    std::string m_job;
};

/// As one word of a POSIX shell.
[[nodiscard]] std::string shellWord(std::string_view text);

} // namespace twinlane::study
