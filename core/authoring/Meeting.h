#pragma once

#include "core/authoring/Spot.h"

namespace twinlane::authoring {

/// One entity adapts its speed so that it and another, the master, reach a point together.
struct Meeting {
    AgentId who;
    AgentId master;
    Time begin{};
    Time arrival{}; ///< The master's, in the run that this was planned on.
    Vec3 point;
    /// Where their reference points are then. A vehicle meets with its front.
    Spot own;
    Spot masters;
    double distance = 0.0; ///< How far the entity has to go.
    /// A straight trajectory through the point, unless the entity's own way leads there.
    std::vector<Vec3> crossing;
};

/// A meeting near a point, on the paths that a finished run of the project gives the two from `begin` on.
/// With `snaps`, a point beside the master's path moves onto it. Throws Refusal if the master does not
/// get there after `begin`.
[[nodiscard]] Meeting planMeeting(const History &history, AgentId who, AgentId master, Time begin, Vec3 point,
                                  bool snaps);

/// Writes it as a <SynchronizeAction>, with the crossing's trajectory.
[[nodiscard]] Change addMeeting(const Project &project, const History &history, const Meeting &meeting);

} // namespace twinlane::authoring
