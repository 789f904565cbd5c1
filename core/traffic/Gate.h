#pragma once

#include "core/traffic/Course.h"

// A gate is a run of stretches to keep clear, with no room to stop between them: a junction, a crosswalk, or
// two junctions that are close together. An agent plans its way through all of it or none, so it never blocks
// one.

namespace twinlane {

/// Why an agent may not enter a gate yet.
struct Denial {
    Restraint restraint;
    Tick retry = never; ///< The first tick at which entering could succeed, if that is known.

    /// Whether the lights on this way will not let the agent through, however long it waits.
    [[nodiscard]] bool isFinal() const { return restraint.hindrance == Hindrance::Signal && retry == never; }
};

/// An agent decides about a gate no earlier than this before it would have to brake for it.
inline constexpr Tick decisionLead = toTicks(3);

/// Tries to extend the schedule through the gate at the frontier. It does so if the lights allow it, there is
/// room beyond, the locks are free, and nobody with the right of way would have to brake; otherwise it
/// changes nothing but the agent's intention. A denial without a hindrance means that it is too early to
/// decide.
[[nodiscard]] std::optional<Denial> passGate(Course &course);

/// Whether the agent has been denied for so long that others must now wait for it.
[[nodiscard]] inline bool hasClaim(const Traveller &traveller)
{
    return traveller.denied >= traveller.character.patience;
}

} // namespace twinlane
