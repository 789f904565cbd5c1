#pragma once

#include "editor/why/Explanation.h"

// All of these say nothing for an agent that no profile drives at the time.

namespace twinlane {

/// Who is in control, and why each assistance system acts or not. With a profile's element, only that one.
void explainAssistants(Explanation &text, AgentId agent, Time time, const ElementRef &only = {});

/// What the observer's sensors make of these objects, and why. Without any, of the entities and the nearest
/// of the others. With a sensor's element, only that one.
void explainSensors(Explanation &text, const Frame &frame, AgentId observer,
                    std::vector<AgentId> objects = {}, const ElementRef &only = {});

/// The first agent in the frame with a sensor or an assistance system that comes from this element.
[[nodiscard]] AgentId carrierOf(const History &history, const Frame &frame, const ElementRef &element);

} // namespace twinlane
