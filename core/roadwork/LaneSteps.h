#pragma once

#include "core/roadwork/Lanes.h"

#include <functional>

// The steps that edits of lanes are made of. None leaves a whole map by itself.

namespace twinlane::roadwork {

/// Throws Refusal if there is none.
[[nodiscard]] const Lane &laneOf(const Road &road, const LaneRef &ref);
[[nodiscard]] bool isAtEnd(const Road &road, std::size_t section, End end);
[[nodiscard]] const LaneRef &endOf(const std::vector<LaneRef> &run, End end);
/// Refuses the centre line, and the lanes of a junction.
void requireOrdinary(const Road &road, const LaneRef &lane);

void change(Draft &draft, const LaneRef &lane, const std::function<void(Tree &)> &edit);
/// The same, once the section's lanes have widths in place of any borders.
void changeWidth(Draft &draft, const LaneRef &lane, const std::function<void(Tree &)> &edit);
/// Towards this width, at one end of its section.
void ease(Draft &draft, const LaneRef &lane, End end, double width);
/// What must follow when the lanes at an end have changed.
void mend(Draft &draft, const RoadEnd &end);
/// Makes what lies beyond one end of a section name its lanes by their new ids.
void renameBeyond(Draft &draft, const LaneRef &lane, End end, const std::function<int(int)> &newId);

} // namespace twinlane::roadwork
