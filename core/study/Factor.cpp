#include "core/study/Factor.h"

#include "core/base/Text.h"
#include "core/profiles/Distribution.h"

namespace twinlane::study {

namespace {

using enum Factor::Kind;

const Factor::Option &pick(const std::vector<Factor::Option> &options, Random &random)
{
    std::vector<double> weights(options.size());
    std::ranges::transform(options, weights.begin(), &Factor::Option::weight);
    return options[random.pick(weights)];
}

/// By counting arrivals. A large mean takes the normal distribution, which it then equals closely.
double drawPoisson(double mean, Random &random)
{
    if (mean > 10'000)
        return std::round(mean + std::sqrt(mean) * random.normal());
    int count = -1;
    for (double waited = 0.0; waited <= mean; ++count)
        waited -= std::log1p(-random.uniform());
    return count;
}

double drawNumber(const Factor &factor, Random &random)
{
    constexpr int attempts = 1000;
    if (factor.kind == Histogram) {
        const Factor::Option &bin = pick(factor.options, random);
        return random.between(bin.low, bin.high);
    }
    if (factor.kind == Poisson) {
        for (int i = 0; i < attempts; ++i) {
            if (const double count = drawPoisson(factor.mean, random);
                count >= factor.low && count <= factor.high)
                return count;
        }
        return std::round(std::clamp(factor.mean, factor.low, factor.high));
    }
    const auto kind = factor.kind == Uniform  ? Distribution::Kind::Uniform
                      : factor.kind == Normal ? Distribution::Kind::Normal
                                              : Distribution::Kind::LogNormal;
    return Distribution{kind, factor.mean, std::sqrt(factor.variance), factor.low, factor.high}.draw(random);
}

/// Otherwise drawing again and again would find no value within them.
bool limitsLeaveRoom(Factor factor)
{
    constexpr int draws = 1000;
    constexpr int enough = 10;
    const double low = std::exchange(factor.low, -infinity);
    const double high = std::exchange(factor.high, infinity);
    Random random;
    int within = 0;
    for (int i = 0; i < draws && within < enough; ++i) {
        const double value = drawNumber(factor, random);
        within += value >= low && value <= high ? 1 : 0;
    }
    return within == enough;
}

} // namespace

std::vector<std::string> Factor::parameters() const
{
    std::vector<std::string> names;
    if (kind != Table)
        return {parameter};
    for (const Option &row : options) {
        for (const Parameter &value : row.values) {
            if (std::ranges::count(names, value.name) == 0)
                names.push_back(value.name);
        }
    }
    return names;
}

void Factor::check(Problems &problems) const
{
    const auto require = [&](bool holds, Message message) {
        if (!holds)
            problems.blocking(message, origin.where(), {parameter});
    };
    const bool hasOptions = kind == Set || kind == Table || kind == Weighted || kind == Histogram;
    const bool isBounded = (kind != Range && kind != Uniform) || (std::isfinite(low) && std::isfinite(high));
    require(low <= high && isBounded
                && std::ranges::all_of(options, [](const Option &bin) { return bin.low <= bin.high; }),
            Message("study.empty-range", "the range of '%1' is empty"));
    require(kind != Range || step > 0.0, Message("study.step", "the step of '%1' must be above zero"));
    require(!hasOptions || !options.empty(),
            Message("study.no-values", "the distribution of '%1' has no values"));
    require(options.empty()
                || (std::ranges::min(options, {}, &Option::weight).weight >= 0.0
                    && std::ranges::max(options, {}, &Option::weight).weight > 0.0),
            Message("study.weights", "the weights of '%1' must not be negative, nor all zero"));
    require(variance >= 0.0, Message("study.variance", "the variance of '%1' is negative"));
    require(mean > 0.0 || (kind != LogNormal && kind != Poisson),
            Message("study.mean", "the expected value of '%1' must be above zero"));
    const bool canMissLimits =
        (kind == Normal || kind == LogNormal || kind == Poisson) && problems.count(Severity::Blocking) == 0;
    require(!canMissLimits || limitsLeaveRoom(*this),
            Message("study.tail", "the limits of '%1' hold less than 1% of its distribution"));
}

double Factor::size() const
{
    return kind == Range ? std::floor((high - low) / step * (1 + 1e-12) + 1e-9) + 1
                         : static_cast<double>(options.size());
}

std::vector<Parameter> Factor::at(std::uint64_t index) const
{
    if (kind == Table)
        return options[index].values;
    return {{parameter, kind == Range ? valueText(low + step * static_cast<double>(index))
                                      : options[index].values.front().value}};
}

Parameter Factor::draw(Random &random) const
{
    return {parameter, kind == Weighted ? pick(options, random).values.front().value
                                        : valueText(drawNumber(*this, random))};
}

std::string valueText(double value)
{
    return formatRounded(value, 10);
}

} // namespace twinlane::study
