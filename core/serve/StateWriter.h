#pragma once

#include "core/road/Georeference.h"
#include "core/serve/ScheduleFeed.h"

namespace twinlane::serve {

/// What one client wants of each state, and what it has had.
struct Subscription {
    enum class Ambient : std::uint8_t { Poses, Schedules, None };

    bool wantsAgents = true;
    bool wantsSensors = true;
    Ambient traffic = Ambient::Poses;

    std::optional<Time> toldUntil;
    std::size_t collisionsTold = 0;
    ScheduleFeed schedules;
};

/// A run as the protocol shows it.
class StateWriter
{
public:
    /// Refers to the run.
    explicit StateWriter(const LiveRun &run)
        : m_run(run), m_projection(run.history().network().map().georeference)
    {
    }

    /// For the welcome.
    [[nodiscard]] Json entities() const;
    [[nodiscard]] Json state(Subscription &subscription) const;

private:
    [[nodiscard]] Json agents(bool withAmbient) const;
    /// Null for an agent without any.
    [[nodiscard]] Json sensorsOf(std::size_t index, std::optional<Time> toldUntil) const;
    [[nodiscard]] Json describe(const GnssFix &fix) const;

    const LiveRun &m_run;
    MapProjection m_projection;
};

} // namespace twinlane::serve
