#include "core/study/Slurm.h"

#include "core/base/Text.h"
#include "core/net/Socket.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <condition_variable>
#include <iterator>
#include <mutex>
#include <sstream>

namespace twinlane::study {

namespace {

/// Without a shell. Gives what it has printed, to either stream.
std::string call(std::vector<std::string> words)
{
    const auto fail = [&words](const std::string &why) {
        return Refusal(Message("slurm.failed", "it has failed: %1"), {words.front()}, {why});
    };
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw fail(std::generic_category().message(errno));
    const net::Descriptor output(ends[0]);
    net::Descriptor input(ends[1]);
    std::vector<char *> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string &word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_adddup2(&actions, input.number(), stream);
    pid_t child = 0;
    const int failure = posix_spawnp(&child, arguments.front(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    input = {};
    if (failure != 0)
        throw fail(std::generic_category().message(failure));
    std::string printed;
    std::array<char, 4096> bytes{};
    for (ssize_t count = 0; (count = read(output.number(), bytes.data(), bytes.size())) > 0;)
        printed.append(bytes.data(), static_cast<std::size_t>(count));
    if (int status = 0; waitpid(child, &status, 0) != child || status != 0)
        throw fail(std::string(trimmed(printed)));
    return printed;
}

/// Like "0-3,7".
std::string arrayOf(const std::vector<std::uint64_t> &tasks)
{
    std::string text;
    for (std::size_t first = 0, last = 0; first < tasks.size(); first = ++last) {
        while (last + 1 < tasks.size() && tasks[last + 1] == tasks[last] + 1)
            ++last;
        text += (text.empty() ? "" : ",") + std::to_string(tasks[first])
                + (last > first ? '-' + std::to_string(tasks[last]) : "");
    }
    return text;
}

/// The id on sbatch's last line. Warnings may come before it, and a cluster's name after it.
std::string jobIn(std::string_view printed)
{
    printed = trimmed(printed);
    printed.remove_prefix(printed.find_last_of('\n') + 1);
    return std::string(printed.substr(0, printed.find_first_not_of("0123456789")));
}

/// The number of tasks, and the latest job's id.
std::pair<std::uint64_t, std::string> readJob(const Path &folder)
{
    std::uint64_t tasks = 1;
    std::string job;
    std::istringstream(readFile(folder / "slurm" / "job")) >> tasks >> job;
    return {tasks, jobIn(job)};
}

/// Asking for the job itself would fail once Slurm has forgotten it.
std::size_t countInQueue(const std::string &job)
{
    std::istringstream jobs(job.empty() ? ""
                                        : call({"squeue", "--me", "--array", "--noheader", "--format=%F"}));
    return static_cast<std::size_t>(std::count(std::istream_iterator<std::string>(jobs), {}, job));
}

} // namespace

Slurm::Slurm(const Plan &plan, Journal &journal, Options options)
    : m_plan(plan), m_journal(journal), m_options(std::move(options))
{
    constexpr std::uint64_t mostTasks = 1'000'000;
    if (std::filesystem::exists(journal.folder() / "slurm" / "job"))
        std::tie(m_options.tasks, m_job) = readJob(journal.folder());
    m_options.tasks = std::clamp<std::uint64_t>(m_options.tasks, 1, std::min(plan.count(), mostTasks));
}

std::vector<std::uint64_t> Slurm::missingTasks() const
{
    std::vector<std::uint64_t> done(m_options.tasks);
    for (const auto &[run, result] : m_journal.results())
        ++done[run % m_options.tasks];
    std::vector<std::uint64_t> missing;
    for (std::uint64_t task = 0; task < m_options.tasks; ++task) {
        if (done[task] < Part{task, m_options.tasks}.sizeIn(m_plan))
            missing.push_back(task);
    }
    return missing;
}

void Slurm::requireAll() const
{
    if (const std::vector<std::uint64_t> missing = missingTasks(); !missing.empty())
        throw Refusal(Message("slurm.missing",
                              "%1 runs are missing, from %2 tasks such as number %3; the folder slurm "
                              "has their logs, and submitting again makes up for them"),
                      {m_journal.folder().string()},
                      {std::to_string(m_plan.count() - m_journal.results().size()),
                       std::to_string(missing.size()), std::to_string(missing.front())});
}

std::size_t Slurm::tasksInQueue() const
{
    return countInQueue(m_job);
}

std::string Slurm::submit()
{
    const Path folder = std::filesystem::absolute(m_journal.folder()) / "slurm";
    if (tasksInQueue() > 0)
        throw Refusal(Message("slurm.queued", "job %1 of this study is still in the queue"),
                      {m_journal.folder().string()}, {m_job});
    m_journal.read();
    const std::vector<std::uint64_t> missing = missingTasks();
    if (missing.empty())
        return {};
    std::string script = "#!/bin/sh\nexec";
    for (const std::string &word : m_options.command)
        script += ' ' + shellWord(word);
    script += R"( --threads "${SLURM_CPUS_PER_TASK:-1}" --part "$SLURM_ARRAY_TASK_ID" --parts )"
              + std::to_string(m_options.tasks) + " >>" + shellWord(folder.string())
              + "/\"task-$SLURM_ARRAY_TASK_ID.log\" 2>&1\n";
    writeFile(folder / "task.sh", script);
    std::filesystem::remove(folder / "cancelled");
    std::vector<std::string> words{"sbatch",
                                   "--parsable",
                                   "--requeue",
                                   "--job-name=twinlane-study",
                                   "--output=/dev/null",
                                   "--array=" + arrayOf(missing)};
    words.insert(words.end(), m_options.sbatchOptions.begin(), m_options.sbatchOptions.end());
    words.push_back((folder / "task.sh").string());
    m_job = jobIn(call(std::move(words)));
    writeFile(folder / "job", std::to_string(m_options.tasks) + ' ' + m_job + '\n');
    return m_job;
}

void Slurm::cancel(const Path &folder)
{
    const std::string job = readJob(folder).second;
    writeFile(folder / "slurm" / "cancelled", job + '\n');
    if (countInQueue(job) > 0)
        call({"scancel", job});
}

void Slurm::watch(const std::stop_token &stop, const Journal::Listener &onResult)
{
    constexpr std::chrono::milliseconds longestPause(10'000); // A cluster's controller serves many.
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::chrono::milliseconds pause(500);
    for (int retries = m_options.retries; !stop.stop_requested();
         pause = std::min(pause * 11 / 10, longestPause)) {
        const bool isDrained =
            tasksInQueue() == 0; // Before reading, so that no last result is taken for missing.
        m_journal.read(onResult);
        const bool isCancelled = std::filesystem::exists(m_journal.folder() / "slurm" / "cancelled");
        if (m_journal.results().size() == m_plan.count() || isCancelled || (isDrained && retries-- == 0))
            return;
        if (isDrained)
            submit();
        std::condition_variable_any().wait_for(lock, stop, pause, [] { return false; });
    }
}

std::string shellWord(std::string_view text)
{
    std::string word = "'";
    for (const char c : text)
        word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return word + '\'';
}

} // namespace twinlane::study
