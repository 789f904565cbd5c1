#pragma once

#include "core/sensors/Target.h"
#include "core/world/LaneTrack.h"

#include <span>

namespace twinlane::agents {

/// What is next in a lane.
struct Leader {
    AgentId id;
    double distance = infinity; ///< To its near end.
    double speed = 0.0;         ///< The same way.
};

/// Which targets reach into which driving lanes, in the order of s.
class LaneOccupancy
{
public:
    void clear() { m_entries.clear(); }
    /// `anchor` is a point of the target, which lies at `place`.
    void add(const RoadNetwork &network, const Target &target, Vec2 anchor, const LanePlace &place);
    /// After all have been added.
    void sort();

    /// The first whose middle is ahead of the track and no further than `range`, along the lane and the
    /// route.
    [[nodiscard]] Leader ahead(const RoadNetwork &network, const LaneTrack &track,
                               std::span<const LaneId> route, double range, AgentId self) const;

private:
    struct Entry {
        LaneId lane;
        double s = 0.0;
        double halfLength = 0.0;
        double speed = 0.0; ///< Along s.
        AgentId id;
    };

    [[nodiscard]] const Entry *nextIn(LaneId lane, double s, int sign, AgentId self) const;

    std::vector<Entry> m_entries;
};

} // namespace twinlane::agents
