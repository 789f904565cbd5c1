#pragma once

#include "core/analysis/Congestion.h"
#include "core/analysis/Incidents.h"

namespace twinlane {

/// A run in figures, over a span of time.
struct RunFigures {
    double delay = 0.0;     ///< Vehicle-seconds.
    double meanQueue = 0.0; ///< Metres, as is the next.
    double longestQueue = 0.0;
};

[[nodiscard]] RunFigures figuresOf(std::span<const Congestion> seconds);

/// What is found in a whole run. It is worked out a little at a time, keeps up with a run that grows, and
/// keeps what a branch shares with its parent.
class RunReview
{
public:
    /// Turns to a later snapshot, a branch, or any other run.
    void follow(History history);
    /// Where congestion is counted besides the whole map. None for nowhere.
    void setArea(Area area);

    /// Whether the history has more that can be looked at.
    [[nodiscard]] bool isBehind() const;
    [[nodiscard]] bool isComplete() const { return m_history.outcome() && !isBehind(); }
    /// Takes one short step, unless it has caught up. Congestion comes first, since it is quick.
    void advance();

    [[nodiscard]] const History &history() const { return m_history; }
    /// Incidents are known before this time.
    [[nodiscard]] Time reach() const { return std::chrono::seconds(m_seconds.size()); }
    /// As consolidated() gives them.
    [[nodiscard]] std::vector<Incident> incidents() const;
    /// These three are for each second so far.
    [[nodiscard]] std::vector<double> leastTtc() const;
    [[nodiscard]] const std::vector<Congestion> &congestion() const { return m_congestion; }
    [[nodiscard]] const std::vector<Congestion> &congestionInArea() const { return m_congestionInArea; }

private:
    /// How many whole seconds, from zero on, have this much history after them, or all that there will be.
    [[nodiscard]] std::size_t secondsWith(Time foresight) const;
    /// Returns false if there is nothing to add.
    bool extend(std::vector<Congestion> &seconds, const Area &area) const;

    History m_history;
    Area m_area;
    std::vector<SecondsFindings> m_seconds;
    std::vector<Congestion> m_congestion;
    std::vector<Congestion> m_congestionInArea;
};

/// The two have the very same chunks before this time.
[[nodiscard]] Time sharedUntil(const History &a, const History &b);

} // namespace twinlane
