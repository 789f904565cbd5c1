#pragma once

#include "core/serve/LiveRun.h"
#include "core/serve/Request.h"

#include <deque>
#include <map>

namespace twinlane::serve {

/// Tells one client the ambient agents' plans, and each part of them only once.
class ScheduleFeed
{
public:
    /// Adds `schedules`, `truncations` and `gone`.
    void write(const LiveRun &run, Json &state);

private:
    struct Keyframe {
        Tick tick = 0;
        Pose pose;
        double speed = 0.0;

        bool operator==(const Keyframe &) const = default;
    };
    struct Told {
        std::string name;
        std::deque<Keyframe> keyframes; ///< One for each tick from the present on.
    };

    static void update(const LiveRun &run, const Trail &trail, Told &told, Json &state);

    std::map<AgentId, Told> m_told;
    std::optional<Tick> m_tick; ///< Within a tick, no plan changes before the next.
};

} // namespace twinlane::serve
