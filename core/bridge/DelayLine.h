#pragma once

#include "core/base/Random.h"
#include "core/bridge/Samples.h"

#include <deque>

namespace twinlane::bridge {

struct Impairment {
    double delay = 0.0;
    double jitter = 0.0; ///< Up to this many seconds are added to the delay.
    double loss = 0.0;   ///< The share of samples.
    std::uint64_t seed = 1;
};

/// One way of a poor connection. It keeps the order.
class DelayLine
{
public:
    DelayLine(const Impairment &impairment, std::uint64_t stream)
        : m_impairment(impairment), m_random(impairment.seed, stream)
    {
    }

    void put(Sample sample, double now)
    {
        if (m_random.chance(m_impairment.loss))
            return;
        const double due = now + m_impairment.delay + m_random.between(0.0, m_impairment.jitter);
        m_held.emplace_back(m_held.empty() ? due : std::max(due, m_held.back().first), std::move(sample));
    }

    /// When the next sample comes out, or infinity.
    [[nodiscard]] double due() const { return m_held.empty() ? infinity : m_held.front().first; }

    [[nodiscard]] Sample take()
    {
        Sample sample = std::move(m_held.front().second);
        m_held.pop_front();
        return sample;
    }

private:
    Impairment m_impairment;
    Random m_random;
    std::deque<std::pair<double, Sample>> m_held;
};

} // namespace twinlane::bridge
