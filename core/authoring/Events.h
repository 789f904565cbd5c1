#pragma once

#include "core/authoring/Proposer.h"

// What the timeline does to a storyboard. An `action` is an <Action> element.

namespace twinlane::authoring {

/// Adds an event with one action, which starts at the proposer's time. It joins an act and a maneuver group
/// that leave it free to, and makes whichever of them, and of a story and a maneuver, there is not. `content`
/// is the child of the <Action>, whose `name` is expected to be free. A private one is for the proposer's
/// subject.
[[nodiscard]] Change addEvent(const Proposer &proposer, const std::string &name,
                              const xml::NewElement &content);

/// Starts the action's event at another time, where it now starts at `from`. One that waits for more than the
/// clock keeps its conditions, and their delays change. Throws Refusal if there is no delay left to take
/// from.
[[nodiscard]] Change retimeEvent(const Project &project, const xml::Element &action, Time from, Time to);

/// Whether the action says how long it takes, if only by a rate or a distance.
[[nodiscard]] bool hasDuration(const xml::Element &action);

/// Makes an action that hasDuration() last for `to`, where it now takes `from`. It keeps its way of saying
/// so.
[[nodiscard]] Change stretch(const xml::Element &action, Time from, Time to);

} // namespace twinlane::authoring
