#pragma once

#include "core/study/Trial.h"

namespace twinlane::study {

// What reports and plots make of results.

/// How many runs had each verdict.
struct Tally {
    std::array<std::uint64_t, verdictNames.size()> counts{};
    /// Among the runs whose twin in the first arm was judged too: those that pass where it fails, and the
    /// reverse.
    std::uint64_t better = 0;
    std::uint64_t worse = 0;

    [[nodiscard]] std::uint64_t operator[](Verdict verdict) const
    {
        return counts.at(static_cast<std::size_t>(verdict));
    }
    [[nodiscard]] std::uint64_t judged() const { return (*this)[Verdict::Pass] + (*this)[Verdict::Fail]; }
};

/// A share with its 95% interval, by Wilson's score.
struct Rate {
    double share = 0.0;
    double low = 0.0;
    double high = 1.0;

    [[nodiscard]] static Rate of(std::uint64_t hits, std::uint64_t total);
};

/// For each arm, or one for all.
[[nodiscard]] std::vector<Tally> talliesOf(const Plan &plan, const Results &results);

/// The columns of a table of trials: run, arm if there are any, seed, the parameters, verdict, the outcomes,
/// and reason.
class Table
{
public:
    /// Refers to the plan.
    explicit Table(const Plan &plan);

    [[nodiscard]] const std::vector<std::string> &names() const { return m_names; }
    [[nodiscard]] std::size_t firstParameter() const { return m_firstParameter; }
    [[nodiscard]] std::size_t verdict() const { return m_firstParameter + m_plan.columns().size(); }
    [[nodiscard]] std::size_t firstOutcome() const { return verdict() + 1; }
    [[nodiscard]] std::size_t reason() const { return m_names.size() - 1; }
    [[nodiscard]] std::string cell(const Trial &trial, std::size_t column) const;

private:
    const Plan &m_plan;
    std::vector<std::string> m_names;
    std::size_t m_firstParameter = 0;
};

/// The plan's columns, those with the most values first.
[[nodiscard]] std::vector<std::size_t> columnsByVariety(const Plan &plan);
/// A scale for a column that is swept has a bin for each value, and any other only if it has very few.
[[nodiscard]] std::size_t mostLevelsOf(const Plan &plan, const std::string &column);

/// Places the values of one column along an axis, and in bins.
class Scale
{
public:
    /// Up to this many different numbers get a bin each.
    explicit Scale(std::size_t mostLevels) : m_mostLevels(mostLevels) {}

    /// Empty values have no place. Call it for each, and then finish().
    void include(const std::string &value);
    void finish();

    /// Otherwise it has many numbers, in bins of equal width.
    [[nodiscard]] bool isDiscrete() const { return !m_levels.empty(); }
    [[nodiscard]] std::size_t bins() const;
    /// From 0 to 1. A number between two levels lies between them.
    [[nodiscard]] std::optional<double> placeOf(const std::string &value) const;
    [[nodiscard]] std::size_t binAt(double place) const
    {
        return std::min(static_cast<std::size_t>(place * static_cast<double>(bins())), bins() - 1);
    }
    /// Places with their texts, and no more than so many.
    [[nodiscard]] std::vector<std::pair<double, std::string>> ticks(std::size_t most) const;

private:
    std::size_t m_mostLevels;
    std::set<std::string> m_seen; ///< Up to a few more than can be levels.
    bool m_areNumbers = true;
    double m_least = infinity;
    double m_most = -infinity;
    std::vector<std::string> m_levels;
};

} // namespace twinlane::study
