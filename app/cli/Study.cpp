#include "app/cli/Study.h"

#include "app/cli/Loading.h"
#include "core/base/Text.h"
#include "core/study/Figures.h"
#include "core/study/Reports.h"
#include "core/study/Slurm.h"

#include <unistd.h>

#include <iostream>
#include <thread>

namespace twinlane::cli {

namespace {

using namespace study;

/// On a terminal it rewrites its line. A log gets a line now and then.
class ProgressLine
{
public:
    ProgressLine(std::uint64_t done, std::uint64_t total) : m_before(done), m_done(done), m_total(total) {}

    void advance()
    {
        ++m_done;
        const double elapsed =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - m_began).count();
        if (elapsed < m_shownAt + (m_isTerminal ? 0.25 : 30.0) && (m_done < m_total || m_shownAt == 0.0))
            return;
        m_shownAt = elapsed;
        const double left =
            elapsed * static_cast<double>(m_total - m_done) / static_cast<double>(m_done - m_before);
        std::cerr << m_done << " of " << m_total << " runs, " << formatRounded(left, 0) << " s left   "
                  << (m_isTerminal && m_done < m_total ? '\r' : '\n');
    }

private:
    std::uint64_t m_before;
    std::uint64_t m_done;
    std::uint64_t m_total;
    std::chrono::steady_clock::time_point m_began = std::chrono::steady_clock::now();
    double m_shownAt = 0.0;
    bool m_isTerminal = isatty(STDERR_FILENO) != 0;
};

int threadsOf(const StudyOptions &options)
{
    return options.threads.value_or(static_cast<int>(std::thread::hardware_concurrency()));
}

Slurm::Options slurmOptionsOf(const StudyOptions &options)
{
    Slurm::Options own{{std::filesystem::read_symlink("/proc/self/exe").string(), "study",
                        std::filesystem::absolute(options.file).string(), "--out",
                        std::filesystem::absolute(options.out).string()},
                       options.tasks,
                       options.sbatchOptions,
                       options.retries};
    if (options.until)
        own.command.insert(own.command.end(), {"--until", formatNumber(*options.until)});
    return own;
}

std::vector<Crossing> searchBoundary(const Plan &plan, const Results &results, const StudyOptions &options)
{
    std::vector<Trial> trials;
    trials.reserve(results.size());
    for (const auto &[run, result] : results)
        trials.push_back({run, plan.caseOf(run), result});
    std::vector<Crossing> boundary =
        crossingsOf(plan, trials,
                    static_cast<std::size_t>(std::ranges::find(plan.columns(), options.boundary)
                                             - plan.columns().begin()));
    narrow(plan, boundary, usualHalvings, threadsOf(options), {});
    writeBoundary(Path(options.out) / "boundary.csv", plan, boundary);
    return boundary;
}

ExitStatus report(const Plan &plan, const Results &results, const StudyOptions &options)
{
    const Path folder = options.out;
    writeCsv(folder / "results.csv", plan, results);
    writeJUnit(folder / "junit.xml", plan, results);
    std::filesystem::remove(folder / "boundary.csv"); // It may be of other criteria.
    writeHtml(folder / "report.html", plan, results,
              options.boundary.empty() ? std::vector<Crossing>() : searchBoundary(plan, results, options));
    for (const std::string &line : summaryOf(plan, results))
        std::cout << line << '\n';
    const std::vector<Tally> tallies = talliesOf(plan, results);
    const bool isClean = std::ranges::all_of(tallies, [](const Tally &tally) {
        return tally[Verdict::Fail] + tally[Verdict::Error] == 0 && tally.judged() > 0;
    });
    return isClean ? ExitStatus::Success : ExitStatus::FoundErrors;
}

/// Returns whether there is anything to report.
bool runOnSlurm(const Plan &plan, Journal &journal, const StudyOptions &options,
                const Journal::Listener &onResult)
{
    Slurm slurm(plan, journal, slurmOptionsOf(options));
    if (options.slurm == "submit") {
        const std::string job = slurm.submit();
        std::cout << (job.empty() ? "nothing is missing" : job) << '\n';
        return false;
    }

    if (options.slurm == "watch")
        slurm.watch({}, onResult);
    slurm.requireAll();
    return true;
}

} // namespace

ExitStatus runStudy(const StudyOptions &options)
{
    if (options.slurm == "cancel") { // The files may well have been changed since.
        Slurm::cancel(options.out);
        return ExitStatus::Success;
    }
    DocumentSet documents;
    const Path file = projectAround(options.file, documents);
    const Plan plan(loadProject(file, std::move(documents)),
                    options.until ? std::optional(fromSeconds(*options.until)) : std::nullopt);
    print(plan.problems());
    if (!plan.isSound())
        return ExitStatus::Unusable;
    if (options.onlyCounts) {
        std::cout << plan.count() << '\n';
        return ExitStatus::Success;
    }
    if (!options.boundary.empty() && std::ranges::count(plan.columns(), options.boundary) == 0)
        throw Refusal(Message("study.not-varied", "the study does not vary '%1'"), {options.file},
                      {options.boundary});
    if (options.part >= options.parts)
        throw Refusal(Message("study.part", "--part counts from 0, and must be below --parts"),
                      {"twinlane-cli"});
    print(plan.project().problems);

    Journal journal(plan, options.out);
    std::cerr << plan.count() << " runs"
              << (journal.results().empty()
                      ? ""
                      : ", of which " + std::to_string(journal.results().size()) + " are done")
              << '\n';
    ProgressLine progress(journal.results().size(), plan.count());
    const Journal::Listener onResult = [&](std::uint64_t, const Result &) { progress.advance(); };
    if (options.slurm.empty())
        journal.complete({options.part.value_or(0), options.parts}, threadsOf(options), {},
                         options.part ? nullptr : onResult);
    const bool isWhole = options.slurm.empty() ? !options.part : runOnSlurm(plan, journal, options, onResult);
    return isWhole ? report(plan, journal.results(), options) : ExitStatus::Success;
}

} // namespace twinlane::cli
