#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>

namespace twinlane {

/// A stream of random numbers (SplitMix64). Unlike the standard distributions, it gives the same values with
/// every compiler, and it is small enough for each agent to have its own.
class Random
{
public:
    Random() = default;
    /// Streams of one seed are independent of each other.
    Random(std::uint64_t seed, std::uint64_t stream) : m_state(mixed(mixed(seed) + stream)) {}

    std::uint64_t next() { return mixed(m_state += 0x9e37'79b9'7f4a'7c15); }
    /// In [0, 1).
    double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * uniform(); }
    /// With a mean of zero and a deviation of one.
    double normal()
    {
        const double radius = std::sqrt(-2 * std::log1p(-uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }
    /// In [0, count).
    template <class Integer>
    Integer below(Integer count)
    {
        return static_cast<Integer>(next() % static_cast<std::uint64_t>(count));
    }
    bool chance(double probability) { return uniform() < probability; }

    /// An index, in proportion to the weights. Expects at least one.
    std::size_t pick(std::span<const double> weights)
    {
        double total = 0.0;
        for (const double weight : weights)
            total += weight;
        double rest = uniform() * total;
        std::size_t index = 0;
        while (index + 1 < weights.size() && rest >= weights[index])
            rest -= weights[index++];
        return index;
    }

private:
    static constexpr std::uint64_t mixed(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58'476d'1ce4'e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d0'49bb'1331'11eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state = 0;
};

} // namespace twinlane
