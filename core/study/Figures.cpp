#include "core/study/Figures.h"

#include "core/base/Text.h"

namespace twinlane::study {

namespace {

constexpr std::size_t continuousBins = 16;

double numberOf(const std::string &text)
{
    return parseFinite(text).value_or(0.0);
}

} // namespace

Rate Rate::of(std::uint64_t hits, std::uint64_t total)
{
    constexpr double z = 1.959964;
    if (total == 0)
        return {};
    const auto n = static_cast<double>(total);
    const double share = static_cast<double>(hits) / n;
    const double middle = (share + z * z / (2 * n)) / (1 + z * z / n);
    const double half = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {share, std::max(middle - half, 0.0), std::min(middle + half, 1.0)};
}

std::vector<Tally> talliesOf(const Plan &plan, const Results &results)
{
    std::vector<Tally> tallies(std::max<std::size_t>(plan.definition().arms.size(), 1));
    std::pair<std::optional<std::uint64_t>, Verdict> first;
    for (const auto &[run, result] : results) {
        const std::size_t arm = run % tallies.size();
        const Verdict verdict = verdictOf(plan, result);
        ++tallies[arm].counts.at(static_cast<std::size_t>(verdict));
        first = arm == 0 ? std::pair(std::optional(run), verdict) : first;
        if (first.first == run - arm) {
            tallies[arm].better += first.second == Verdict::Fail && verdict == Verdict::Pass ? 1 : 0;
            tallies[arm].worse += first.second == Verdict::Pass && verdict == Verdict::Fail ? 1 : 0;
        }
    }
    return tallies;
}

Table::Table(const Plan &plan) : m_plan(plan), m_names{"run"}
{
    if (!plan.definition().arms.empty())
        m_names.emplace_back("arm");
    m_names.emplace_back("seed");
    m_firstParameter = m_names.size();
    m_names.insert(m_names.end(), plan.columns().begin(), plan.columns().end());
    m_names.emplace_back("verdict");
    m_names.insert(m_names.end(), plan.outcomes().begin(), plan.outcomes().end());
    m_names.emplace_back("reason");
}

std::string Table::cell(const Trial &trial, std::size_t column) const
{
    if (column == 0)
        return trial.run ? std::to_string(*trial.run) : "";
    if (column < m_firstParameter)
        return column + 1 == m_firstParameter ? std::to_string(trial.which.seed)
                                              : m_plan.definition().arms[trial.which.arm].name;
    if (column < verdict()) {
        const std::string &value = trial.which.values[column - m_firstParameter];
        return value.empty() ? m_plan.knob(m_names[column])->value : value;
    }
    if (column == verdict())
        return std::string(verdictNames.at(static_cast<std::size_t>(verdictOf(m_plan, trial.result))));
    if (column < reason())
        return trial.result.outcome(column - firstOutcome());
    const Criterion *failed =
        trial.result.status == Result::Status::Done ? failedCriterion(m_plan, trial.result) : nullptr;
    return failed ? "missed: " + textOf(*failed) : trial.result.reason;
}

std::size_t mostLevelsOf(const Plan &plan, const std::string &column)
{
    return plan.isSwept(column) ? 120 : 4;
}

void Scale::include(const std::string &value)
{
    if (value.empty())
        return;
    const std::optional<double> number = parseFinite(value);
    m_areNumbers &= number.has_value();
    m_least = std::min(m_least, number.value_or(m_least));
    m_most = std::max(m_most, number.value_or(m_most));
    if (m_seen.size() <= m_mostLevels || (!m_areNumbers && m_seen.size() < 1000))
        m_seen.insert(value);
}

void Scale::finish()
{
    if (m_areNumbers && m_seen.size() > m_mostLevels && m_least < m_most)
        return;
    m_levels.assign(m_seen.begin(), m_seen.end());
    if (m_areNumbers)
        std::ranges::sort(m_levels, {}, numberOf);
}

std::size_t Scale::bins() const
{
    return isDiscrete() ? m_levels.size() : continuousBins;
}

std::optional<double> Scale::placeOf(const std::string &value) const
{
    if (value.empty() || m_seen.empty())
        return std::nullopt;
    if (!isDiscrete())
        return std::clamp((numberOf(value) - m_least) / (m_most - m_least), 0.0, 1.0);
    const auto level = m_areNumbers ? std::ranges::lower_bound(m_levels, numberOf(value), {}, numberOf)
                                    : std::ranges::find(m_levels, value);
    if (level == m_levels.end())
        return std::nullopt;
    auto index = static_cast<double>(level - m_levels.begin());
    if (m_areNumbers && level != m_levels.begin())
        index -= (numberOf(*level) - numberOf(value)) / (numberOf(*level) - numberOf(*std::prev(level)));
    return (index + 0.5) / static_cast<double>(m_levels.size());
}

std::vector<std::pair<double, std::string>> Scale::ticks(std::size_t most) const
{
    std::vector<std::pair<double, std::string>> all;
    most = std::max<std::size_t>(most, 2);
    for (std::size_t i = 0; i < m_levels.size(); i += (m_levels.size() + most - 1) / most)
        all.emplace_back((static_cast<double>(i) + 0.5) / static_cast<double>(m_levels.size()),
                         m_areNumbers ? formatRounded(numberOf(m_levels[i]), 4) : m_levels[i]);
    if (isDiscrete() || m_seen.empty())
        return all;
    const double wanted = (m_most - m_least) / static_cast<double>(most - 1);
    const double decade = std::pow(10.0, std::floor(std::log10(wanted)));
    const double step = decade
                        * (wanted <= decade       ? 1
                           : wanted <= 2 * decade ? 2
                           : wanted <= 5 * decade ? 5
                                                  : 10);
    for (std::size_t i = 0; i < most; ++i) {
        if (const double value = (std::ceil(m_least / step) + static_cast<double>(i)) * step; value <= m_most)
            all.emplace_back((value - m_least) / (m_most - m_least), valueText(value));
    }
    return all;
}

std::vector<std::size_t> columnsByVariety(const Plan &plan)
{
    std::vector<std::pair<double, std::size_t>> sizes;
    for (const Factor &factor : plan.definition().factors) {
        for (const std::string &name : factor.parameters())
            sizes.emplace_back((factor.isDrawn() ? 1e3 : factor.size())
                                   * (plan.knob(name)->isNumber() ? 1.0 : 0.6),
                               sizes.size());
    }
    std::ranges::stable_sort(sizes, std::greater(), &std::pair<double, std::size_t>::first);
    std::vector<std::size_t> columns(sizes.size());
    std::ranges::transform(sizes, columns.begin(), &std::pair<double, std::size_t>::second);
    return columns;
}

} // namespace twinlane::study
