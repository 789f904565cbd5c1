#pragma once

#include "core/analysis/Incidents.h"
#include "core/project/Project.h"

namespace twinlane {

/// An incident as a scenario of its own.
struct Extract {
    xml::Document scenario;
    std::vector<std::string> entities; ///< The two of the incident come first.
    Time begin{};                      ///< The time of the run at which the scenario begins.
    /// The incident as it happens when the scenario is run, in its time. Nothing if it does not.
    std::optional<Incident> recurrence;
};

/// An OpenSCENARIO file at `path` that needs nothing but `road`, which is the project's under any path, or
/// null, and in which the incident's two agents, and those that they were reacting to, follow their
/// trajectories for some seconds around it. Expects two agents. `date` is in ISO 8601. Throws Refusal if one
/// of them is a road object.
[[nodiscard]] Extract extract(const Project &project, const History &history, const Incident &incident,
                              const Path &path, const xml::Document *road, const std::string &date);

} // namespace twinlane
