#pragma once

#include "core/base/Random.h"

#include <algorithm>
#include <string>
#include <vector>

namespace twinlane {

/// Alternatives, each with a weight.
template <class Value>
struct Shares {
    std::vector<Value> values;
    std::vector<double> weights;

    void add(Value value, double weight)
    {
        values.push_back(std::move(value));
        weights.push_back(std::max(weight, 0.0));
    }

    [[nodiscard]] double total() const
    {
        double sum = 0.0;
        for (const double weight : weights)
            sum += weight;
        return sum;
    }

    /// In proportion to the weights.
    [[nodiscard]] Value draw(Random &random, const Value &ifNone = {}) const
    {
        return total() > 0.0 ? values[random.pick(weights)] : ifNone;
    }

    [[nodiscard]] Value likeliest(const Value &ifNone = {}) const
    {
        return values.empty()
                   ? ifNone
                   : values[static_cast<std::size_t>(std::ranges::max_element(weights) - weights.begin())];
    }
};

using NamedShares = Shares<std::string>;

} // namespace twinlane
