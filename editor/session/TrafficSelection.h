#pragma once

#include "core/project/Project.h"

// What a selection means for traffic.

namespace twinlane {

/// The project's streets, once a run with traffic has surveyed them. Until then null: the window never waits.
[[nodiscard]] const Streets *surveyedStreets(const Project &project, const History &history);

/// A junction's signals as the project has them now, which may be ahead of the history on show.
struct JunctionSignals {
    const SignalSite *site = nullptr;
    SignalPlan plan;    ///< Without phases while they are off.
    ElementRef written; ///< The <SignalPlan>, if there is one.
};

/// The id of the junction that is meant by its element, its signals or its <SignalPlan>.
[[nodiscard]] std::optional<std::string> junctionOf(const Project &project, const ElementRef &subject);

/// Nothing unless the subject is a junction that can have signals.
[[nodiscard]] std::optional<JunctionSignals> signalsOf(const Project &project, const History &history,
                                                       const ElementRef &subject);

/// The road of a lane, or the junction that it is in.
[[nodiscard]] std::optional<ElementRef> segmentOf(const Project &project, const History &history,
                                                  CorridorId lane);

/// The children of <Traffic>, interventions, bookmarks and archetypes that go when the selection is deleted.
struct TrafficParts {
    std::vector<ElementRef> elements;
    std::vector<std::size_t> archetypes;

    [[nodiscard]] bool isEmpty() const { return elements.empty() && archetypes.empty(); }
};

[[nodiscard]] TrafficParts trafficPartsOf(const Project &project, const std::vector<ElementRef> &selection);

} // namespace twinlane
