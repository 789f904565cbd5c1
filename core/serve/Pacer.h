#pragma once

#include "core/base/Time.h"

#include <algorithm>
#include <utility>

namespace twinlane::serve {

/// Says when the next step may be taken. Real times are in seconds.
class Pacer
{
public:
    /// Zero is unlimited.
    [[nodiscard]] double pace() const { return m_pace; }
    void setPace(double pace) { m_pace = pace; }

    /// Lost time is made up for only up to this much of simulated time. Returns whether more was lost.
    bool forgive(Time backlog, double now)
    {
        return std::exchange(m_last, std::max(m_last, now - realOf(backlog))) < now - realOf(backlog);
    }
    [[nodiscard]] double untilNext(Time step, double now) const
    {
        return std::max(m_last + realOf(step) - now, 0.0);
    }
    void take(Time step) { m_last += realOf(step); }

private:
    [[nodiscard]] double realOf(Time span) const { return m_pace > 0.0 ? toSeconds(span) / m_pace : 0.0; }

    double m_pace = 0.0;
    double m_last = 0.0;
};

} // namespace twinlane::serve
