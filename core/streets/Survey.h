#pragma once

#include "core/streets/Streets.h"

// The steps of surveyStreets(), in their order. Each fills in more of the streets. Signals.h has the rest.

namespace twinlane::survey {

/// Corridors along the lanes that vehicles can use, and their links.
void layCarriageways(const RoadNetwork &network, Streets &streets);
/// Makes linked corridors meet, with real length, or else unlinks them.
void closeGaps(Streets &streets);
/// Corridors both ways along sidewalks and over crossings, with crossings inferred where the file has none.
void layWalkways(const RoadNetwork &network, Streets &streets);
void setSpeedLimits(const RoadNetwork &network, Streets &streets);
void surveyBands(Streets &streets);
/// Also measures forks, and bans large vehicles where they would not fit past others.
void findConflicts(Streets &streets);
void settleRightOfWay(const RoadNetwork &network, Streets &streets);
void markKeepClear(Streets &streets);
void findSides(const RoadNetwork &network, Streets &streets);
/// Finds the exits, keeps each gauge off corridors from which it could not go on, and rates the rest.
void pruneDeadEnds(Streets &streets);
void findBays(const RoadNetwork &network, Streets &streets);

[[nodiscard]] inline double entryHeading(const Corridor &corridor)
{
    return corridor.line.headingAt(0.0);
}

/// The change of heading from its start to its end, positive away from the kerb.
[[nodiscard]] inline double turnAngle(const Corridor &corridor)
{
    const double left = signedAngle(corridor.line.headingAt(corridor.line.length()) - entryHeading(corridor));
    return corridor.keepsLeft ? -left : left;
}

/// Adds the corridor with its length, and with the segment of the lane that it starts on.
CorridorId add(const RoadNetwork &network, Streets &streets, Corridor corridor);

void link(Streets &streets, CorridorId from, CorridorId to);

/// A signal that is meant for those who enter a connector.
struct ApproachSignal {
    RoadId road;
    std::size_t index = 0;
};

/// Finds the signals, and the references to them, on a connector and the last stretch before it.
class SignalFinder
{
public:
    SignalFinder(const RoadNetwork &network, const Streets &streets);

    [[nodiscard]] std::vector<ApproachSignal> before(const Corridor &connector) const;

private:
    void collect(const LinePoint &place, double reach, std::vector<ApproachSignal> &found) const;

    const RoadNetwork &m_network;
    const Streets &m_streets;
    std::unordered_map<std::string_view, ApproachSignal> m_byId;
};

} // namespace twinlane::survey
