#pragma once

#include "core/study/Plan.h"

#include <stop_token>

namespace twinlane::study {

struct Result {
    enum class Status : std::uint8_t { Done, Excluded, Failed };

    Status status = Status::Done;
    std::string reason;                                 ///< Unless it is done.
    std::array<double, measureNames.size()> measures{}; ///< A TTC is infinite if there was none.
    std::vector<std::string> variables;                 ///< At the end, in the order of the plan's outcomes.

    bool operator==(const Result &) const = default;
    [[nodiscard]] double &operator[](Measure measure)
    {
        return measures.at(static_cast<std::size_t>(measure));
    }
    /// By its index among the plan's outcomes. Empty if there is none.
    [[nodiscard]] std::string outcome(std::size_t index) const;
};

/// By the numbers of their runs.
using Results = std::map<std::uint64_t, Result>;

/// A case that has been run.
struct Trial {
    std::optional<std::uint64_t> run; ///< Nothing for a probe of the boundary.
    Case which;
    Result result;
};

enum class Verdict : std::uint8_t { Pass, Fail, Error, Excluded };
inline constexpr std::array<std::string_view, 4> verdictNames{"pass", "fail", "error", "excluded"};

/// The first that it fails, or null.
[[nodiscard]] const Criterion *failedCriterion(const Plan &plan, const Result &result);
[[nodiscard]] Verdict verdictOf(const Plan &plan, const Result &result);

/// Runs cases one after the other, on one thread.
class Bench
{
public:
    /// Refers to the plan.
    explicit Bench(const Plan &plan) : m_plan(plan), m_last(plan.project()) {}

    /// Nothing if it is cancelled. Whatever is wrong with the case is in the result.
    [[nodiscard]] std::optional<Result> run(const Case &which, const std::stop_token &cancel = {});

private:
    const Plan &m_plan;
    Project m_last; ///< The next may well have the same road.
};

/// Calls `work` for each index below `count`, from that many threads, until it is cancelled. Passes on the
/// first exception.
void shareOut(const Plan &plan, std::uint64_t count, int threads, const std::stop_token &cancel,
              const std::function<void(Bench &, std::uint64_t)> &work);

} // namespace twinlane::study
