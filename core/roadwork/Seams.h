#pragma once

#include "core/roadwork/Draft.h"

namespace twinlane::roadwork {

// Where two roads meet end to end, and their lanes must meet edge to edge.

/// Gives the section's lanes widths in place of borders.
void useWidths(Tree &section);
/// Brings a lane to this width at one end of its section.
void easeWidth(Tree &lane, double sectionLength, End end, double width);

/// Links the two ends, and each lane to one of its type, from the centre outwards.
void linkEnds(Draft &draft, const RoadEnd &first, const RoadEnd &second);
/// Makes the road beyond this end fit it in offset, height, banking and widths. Lanes of either that lead
/// nowhere narrow to nothing.
void closeSeam(Draft &draft, const RoadEnd &end);
/// Lengthens the first until it reaches the second, and links them. Returns the radius of the bend that it
/// takes.
double splice(Draft &draft, const RoadEnd &first, const RoadEnd &second);
/// Whether the two have the same lanes, so that nothing would have to narrow.
[[nodiscard]] bool haveSameLanes(const Draft &draft, const RoadEnd &first, const RoadEnd &second);

} // namespace twinlane::roadwork
