#include "core/study/Trial.h"

#include "core/base/Text.h"
#include "core/sim/Simulation.h"
#include "core/study/Measuring.h"

#include <future>

namespace twinlane::study {

namespace {

/// A run that went round an error would pass for the wrong reason. Those of the project itself have been
/// reported.
void refuseNewErrors(const Problems &problems, const Problems &ofProject)
{
    for (const Problem &problem : problems.list()) {
        const auto isSame = [&](const Problem &known) {
            return known.code() == problem.code() && known.where == problem.where;
        };
        if (problem.severity != Severity::Warning && std::ranges::none_of(ofProject.list(), isSame))
            throw Refusal(problem);
    }
}

} // namespace

std::string Result::outcome(std::size_t index) const
{
    if (status != Status::Done)
        return {};
    if (index >= measures.size())
        return index - measures.size() < variables.size() ? variables[index - measures.size()] : "";
    return std::isfinite(measures.at(index)) ? formatRounded(measures.at(index), 4) : "";
}

const Criterion *failedCriterion(const Plan &plan, const Result &result)
{
    for (const Criterion &criterion : plan.criteria()) {
        const auto index = static_cast<std::size_t>(std::ranges::find(plan.outcomes(), criterion.measure)
                                                    - plan.outcomes().begin());
        const std::string actual = result.outcome(index);
        if (!compares(actual.empty() && index < measureNames.size() ? "1e300" : actual, criterion.rule,
                      criterion.value))
            return &criterion;
    }
    return nullptr;
}

Verdict verdictOf(const Plan &plan, const Result &result)
{
    if (result.status != Result::Status::Done)
        return result.status == Result::Status::Excluded ? Verdict::Excluded : Verdict::Error;
    return failedCriterion(plan, result) ? Verdict::Fail : Verdict::Pass;
}

std::optional<Result> Bench::run(const Case &which, const std::stop_token &cancel)
{
    constexpr std::size_t mostBytes = std::size_t{2} << 30;
    try {
        m_last = m_plan.variantOf(which, &m_last);
        if (const Problem *breach = m_last.problems.find("parameter.constraint"))
            return Result{Result::Status::Excluded, breach->text()};
        if (const std::vector<Problem> &all = m_last.problems.list();
            m_last.problems.count(Severity::Blocking) > 0)
            throw Refusal(*std::ranges::find(all, Severity::Blocking, &Problem::severity));
        refuseNewErrors(m_last.problems, m_plan.project().problems);
        History history(Plan::inputsOf(m_last));
        const Store store;
        Simulation simulation(history.inputs());
        while (!simulation.isFinished() && !cancel.stop_requested()) {
            simulation.run(simulation.stepsPerChunk(), history, {cancel, &store});
            if (history.bytesInMemory() > mostBytes)
                throw Refusal(Message("study.memory", "the run takes more than 2 GB"), {});
        }
        if (!simulation.isFinished())
            return std::nullopt;
        refuseNewErrors(history.outcome()->problems, m_plan.project().problems);
        return measure(m_plan, history);
    } catch (const Refusal &refusal) { // Results must be the same in any folder.
        Problem problem = refusal.problem();
        problem.where.file = Path(problem.where.file).filename().string();
        return Result{Result::Status::Failed, problem.toString()};
    } catch (const std::logic_error &error) { // A failure of the machine is no result, and ends the study.
        return Result{Result::Status::Failed, error.what()};
    }
}

void shareOut(const Plan &plan, std::uint64_t count, int threads, const std::stop_token &cancel,
              const std::function<void(Bench &, std::uint64_t)> &work)
{
    std::atomic<std::uint64_t> next = 0;
    const auto takeTurns = [&] {
        try {
            Bench bench(plan);
            for (std::uint64_t index = next++; index < count && !cancel.stop_requested(); index = next++)
                work(bench, index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers(static_cast<std::size_t>(std::max(threads, 1) - 1));
    for (std::future<void> &helper : helpers)
        helper = std::async(std::launch::async, takeTurns);
    takeTurns();
    for (std::future<void> &helper : helpers)
        helper.get();
}

} // namespace twinlane::study
