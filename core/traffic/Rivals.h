#pragma once

#include "core/traffic/Gate.h"

#include <functional>

namespace twinlane {

/// Checks a schedule that has been tried through a gate, from the tick `decided` on, against the locks that
/// others hold, and against those with the right of way who are too far off to hold any yet.
[[nodiscard]] std::optional<Denial> findRival(const Course &course, Stretch gate, Tick decided);

/// When an occupant of the other corridor is in its part of a conflict. It begins never if the occupant has
/// no lock on it, or if the conflict does not concern the two.
[[nodiscard]] Period lockOf(const TrafficState &state, const Occupant &occupant, const Conflict &conflict,
                            Gauge against);

/// Whether `isWanted` holds for any corridor on which findRival() may look, for one who passes this one.
[[nodiscard]] bool seeksRivalsOn(const Streets &streets, const Corridor &corridor,
                                 const std::function<bool(CorridorId)> &isWanted);

} // namespace twinlane
