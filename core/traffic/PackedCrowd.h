#pragma once

#include "core/traffic/TrafficState.h"
#include "core/traffic/TrailTable.h"

namespace twinlane {

/// The travellers and corridors of a TrafficState, which are nearly all of it, in arrays that can go to the
/// disk.
class PackedCrowd
{
public:
    /// Leaves the state without them.
    PackedCrowd(TrafficState &state, const Store &store);

    void unpackInto(TrafficState &state) const;

private:
    struct PackedTraveller {
        Disposition disposition;
        Slice waiters;
    };

    struct PackedCorridor {
        Slice occupants;
        Slice obstacles;
    };

    Stored<PackedTraveller> m_travellers;
    TrailTable m_trails;
    Stored<Slot> m_waiters;
    Stored<PackedCorridor> m_corridors;
    Stored<Occupant> m_occupants;
    Stored<Obstacle> m_obstacles;
};

} // namespace twinlane
