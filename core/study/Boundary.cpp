#include "core/study/Boundary.h"

#include "core/base/Text.h"

#include <mutex>

namespace twinlane::study {

namespace {

std::vector<Crossing> alongLines(const Plan &plan, std::span<const Trial> trials, std::size_t column,
                                 bool &hasLines)
{
    std::map<Case, std::map<double, const Trial *>> lines;
    for (const Trial &trial : trials) {
        Case line = trial.which;
        const std::optional<double> place = parseFinite(std::exchange(line.values[column], {}));
        if (place && trial.result.status == Result::Status::Done)
            lines[line][*place] = &trial;
    }
    std::vector<Crossing> found;
    for (const auto &[line, points] : lines) {
        hasLines |= points.size() > 1;
        for (auto low = points.begin(), high = std::next(low); high != points.end(); ++low, ++high) {
            const bool lowPasses = !failedCriterion(plan, low->second->result);
            if (lowPasses == static_cast<bool>(failedCriterion(plan, high->second->result)))
                found.push_back(
                    {(lowPasses ? low : high)->second->which, (lowPasses ? high : low)->second->which});
        }
    }
    return found;
}

template <class Item>
void thin(std::vector<Item> &items, std::size_t most)
{
    for (std::size_t i = 1; items.size() > most && i < most; ++i)
        items[i] = items[i * items.size() / most];
    items.resize(std::min(items.size(), most));
}

/// Each number that has a span counts by its share of that, and any other difference rules a case out.
double distanceBetween(const Case &a, const Case &b, const std::vector<double> &spans)
{
    double sum = a.arm == b.arm ? 0.0 : infinity;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const std::optional<double> one = parseFinite(a.values[i]);
        const std::optional<double> other = parseFinite(b.values[i]);
        if (a.values[i] != b.values[i])
            sum += one && other && spans[i] > 0.0 ? std::pow((*one - *other) / spans[i], 2) : infinity;
    }
    return sum;
}

std::vector<Crossing> toNearestPasses(const Plan &plan, std::span<const Trial> trials, std::size_t column,
                                      std::size_t most)
{
    std::array<std::vector<const Case *>, verdictNames.size()> byVerdict;
    std::vector<double> spans(plan.columns().size());
    for (const Trial &trial : trials) {
        byVerdict.at(static_cast<std::size_t>(verdictOf(plan, trial.result))).push_back(&trial.which);
        for (std::size_t i = 0; i < spans.size(); ++i)
            spans[i] =
                std::max(spans[i], std::abs(parseFinite(trial.which.values[i]).value_or(0.0)
                                            - parseFinite(trials.front().which.values[i]).value_or(0.0)));
    }
    for (std::size_t i = 0; i < spans.size(); ++i)
        spans[i] = i != column && plan.isSwept(plan.columns()[i]) ? 0.0 : spans[i];
    auto &[passes, failures, errors, excluded] = byVerdict;
    thin(failures, most);
    thin(passes, 20'000);
    std::vector<Crossing> found;
    for (const Case *failure : passes.empty() ? std::vector<const Case *>() : failures) {
        const auto distanceTo = [&](const Case *pass) { return distanceBetween(*pass, *failure, spans); };
        if (const Case *nearest = std::ranges::min(passes, {}, distanceTo);
            distanceTo(nearest) > 0.0 && std::isfinite(distanceTo(nearest)))
            found.push_back({*nearest, *failure});
    }
    return found;
}

/// It has the failure's seed.
Case middleOf(const Plan &plan, const Crossing &crossing)
{
    Case middle = crossing.failing;
    for (std::size_t i = 0; i < middle.values.size(); ++i) {
        const std::optional<double> one = parseFinite(crossing.passing.values[i]);
        const std::optional<double> other = parseFinite(crossing.failing.values[i]);
        if (one && other && one != other)
            middle.values[i] = plan.fitted(i, valueText((*one + *other) / 2));
    }
    return middle;
}

} // namespace

std::vector<Crossing> crossingsOf(const Plan &plan, std::span<const Trial> trials, std::size_t column,
                                  std::size_t most)
{
    bool hasLines = false;
    std::vector<Crossing> found = alongLines(plan, trials, column, hasLines);
    thin(found, most);
    return hasLines || std::ranges::none_of(plan.definition().factors, &Factor::isDrawn)
               ? found
               : toNearestPasses(plan, trials, column, most);
}

void narrow(const Plan &plan, std::vector<Crossing> &crossings, int halvings, int threads,
            const std::stop_token &cancel, const std::function<void(Trial)> &onProbe)
{
    std::mutex mutex;
    shareOut(plan, crossings.size(), threads, cancel, [&](Bench &bench, std::uint64_t index) {
        Crossing &crossing = crossings[index];
        for (int i = 0; i < halvings; ++i) {
            const Case middle = middleOf(plan, crossing);
            const bool isNew =
                middle.values != crossing.passing.values && middle.values != crossing.failing.values;
            const std::optional<Result> result = isNew ? bench.run(middle, cancel) : std::nullopt;
            if (!result || result->status != Result::Status::Done)
                return;
            (failedCriterion(plan, *result) ? crossing.failing : crossing.passing) = middle;
            if (const std::scoped_lock lock(mutex); onProbe)
                onProbe({std::nullopt, middle, *result});
        }
    });
}

} // namespace twinlane::study
