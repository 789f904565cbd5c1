#pragma once

#include "core/analysis/Journey.h"

// How near two agents come. Both journeys cover the same span, and `index` is a station of both. Each measure
// is infinite where it does not apply, or either agent is absent.

namespace twinlane {

/// Metres between their boxes, seen from above.
[[nodiscard]] double gapBetween(const Journey &a, const Journey &b, std::size_t index);

/// The gap over the speed of the one that has the other ahead.
[[nodiscard]] double headwayBetween(const Journey &a, const Journey &b, std::size_t index);

/// Seconds until their boxes would touch if each kept its speed along its own way.
[[nodiscard]] double timeToCollision(const Journey &a, const Journey &b, std::size_t index, double horizon);

/// Seconds since one of them last covered ground that the other now covers on a crossing course.
[[nodiscard]] double postEncroachmentTime(const Journey &a, const Journey &b, std::size_t index,
                                          double horizon);

} // namespace twinlane
