#pragma once

#include "core/streets/Survey.h"

// The steps of surveyStreets() that deal with traffic lights, in their order.

namespace twinlane::survey {

/// A traffic light away from junctions.
struct MidBlockLight {
    ApproachSignal signal;
    CorridorId corridor; ///< It begins at the light's stop line.
};

/// Lights that stand together, such as those on both sides of a crosswalk.
using MidBlockSite = std::vector<MidBlockLight>;

/// One direction from which vehicles come to a signal site.
struct Arm {
    std::size_t site = 0;
    RoadId road;
    End end = End::Finish;
    double heading = 0.0;
    std::vector<CorridorId> entries; ///< The corridors that begin at its stop line.
    std::vector<CorridorId> crossings;
    std::string_view controller; ///< Of its signals, if the file has one.
    SignalGroupId ahead;
    SignalGroupId across;
    SignalGroupId walk;
};

/// Cuts lanes in two at the lights that belong to no junction, since a light stands at a corridor's start.
[[nodiscard]] std::vector<MidBlockSite> cutAtLights(const RoadNetwork &network, Streets &streets);
/// Adds the sites with their groups and heads, and gives their arms, site by site.
[[nodiscard]] std::vector<Arm> findSignalSites(const RoadNetwork &network, Streets &streets,
                                               const std::vector<MidBlockSite> &midBlock);
/// Sites whose lights have no room to wait between them get the same phases, so that they act as one.
void inferSignalPlans(Streets &streets, const std::vector<Arm> &arms);

/// What stands for a junction's id in the plan of a mid-block site, given its first light.
[[nodiscard]] inline std::string midBlockId(const Road &road, const Signal &light)
{
    return road.id + ":" + light.id;
}

} // namespace twinlane::survey
