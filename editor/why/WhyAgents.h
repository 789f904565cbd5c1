#pragma once

#include "editor/session/Session.h"
#include "editor/why/Explanation.h"

namespace twinlane {

/// Whom or what an agent waits for, and what is at the root of that.
void explainWaiting(Explanation &text, const Frame &frame, AgentId agent);

/// The near miss or collision of the two selected agents that is nearest to the playhead.
[[nodiscard]] std::optional<Incident> selectedIncident(Session &session);
void explainIncident(Explanation &text, const Incident &incident);

/// The gap, headway and time to collision of two agents.
void explainProximity(Explanation &text, AgentId first, AgentId second, Time time);

} // namespace twinlane
