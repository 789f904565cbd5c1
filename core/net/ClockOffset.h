#pragma once

#include <algorithm>
#include <deque>
#include <optional>

namespace twinlane::net {

/// How far another machine's clock is ahead of ours, from round trips. The quickest of the recent ones
/// counts, since it has queued the least. If its two ways differ, the error is half of that difference.
class ClockOffset
{
public:
    /// `theirs` was read between our `sent` and `back`. All are seconds.
    void add(double sent, double theirs, double back)
    {
        constexpr std::size_t kept = 50;
        m_trips.push_back({back - sent, theirs - (sent + back) / 2});
        if (m_trips.size() > kept)
            m_trips.pop_front();
    }

    [[nodiscard]] std::size_t trips() const { return m_trips.size(); }
    /// Nothing before the first round trip.
    [[nodiscard]] std::optional<double> toOurs(double theirs) const
    {
        if (m_trips.empty())
            return std::nullopt;
        return theirs - std::ranges::min(m_trips, {}, &Trip::duration).ahead;
    }

private:
    struct Trip {
        double duration = 0.0;
        double ahead = 0.0;
    };

    std::deque<Trip> m_trips;
};

} // namespace twinlane::net
