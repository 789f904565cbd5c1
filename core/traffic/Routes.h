#pragma once

#include "core/streets/Streets.h"

namespace twinlane {

/// A place and those level with it on the lanes of the same direction. Reaching any of them is arriving.
using Destination = std::vector<CorridorPlace>;

[[nodiscard]] Destination destinationAt(const Streets &streets, CorridorPlace place);

/// The quickest ways from every corridor to one destination, lane by lane. Costs are in seconds, and infinite
/// where there is no way.
class Routes
{
public:
    /// `closed` corridors are taken only where there is no other way.
    Routes(const Streets &streets, Destination destination, Gauge gauge,
           const std::vector<CorridorId> &closed);

    /// From the corridor's start, changing lanes if that is quicker.
    [[nodiscard]] float cost(CorridorId corridor) const { return m_costs[corridor.index()]; }
    /// From the corridor's start, for one who is at this place and stays on it.
    [[nodiscard]] float costOfStaying(const Streets &streets, CorridorPlace place) const;
    [[nodiscard]] bool leadsFrom(const Streets &streets, CorridorPlace place) const;

    static constexpr float laneChangeCost = 2.0F;

private:
    Destination m_destination;
    std::vector<float> m_durations;
    std::vector<float> m_costs;
};

} // namespace twinlane
