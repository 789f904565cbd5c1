#pragma once

#include "core/history/History.h"

namespace twinlane {

/// What became of one condition in a run.
struct ConditionReport {
    enum class Fate : std::uint8_t {
        Passed,
        NeverWatched,
        Unsupported,
        Unmeasurable,
        NeverHeld,
        HeldFromTheStart, ///< So that it never rose.
        NeverFell,
        DelayedTooLong, ///< Its delay outlasted the watch.
    };

    ConditionId condition;
    Fate fate = Fate::NeverWatched;
    std::vector<ConditionSample> samples;
    /// When it first passed, was first watched, came closest, or met its edge: whichever its fate turns on.
    std::optional<ConditionSample> decisive;

    /// With the value between the samples around the time. Nothing while it is not being watched.
    [[nodiscard]] std::optional<ConditionSample> at(Time time) const;
};

/// Why an element of the storyboard started, or did not. For the storyboard itself: why it stopped.
struct TriggerReport {
    StoryElementId element; ///< As triggeredAround() gives it.
    std::vector<Time> firings;
    std::optional<Time> skipped; ///< When its priority first kept it from starting.
    std::optional<Time> stopped; ///< When it was stopped without having started.
    StoryElementId unstarted;    ///< The outermost element around it that never started.
    std::vector<std::vector<ConditionReport>> groups;
};

/// The event, act or storyboard that is the element, or the nearest to hold it.
[[nodiscard]] StoryElementId triggeredAround(const Scenario &scenario, StoryElementId element);
/// Its start trigger, or the storyboard's stop trigger.
[[nodiscard]] Trigger triggerOf(const Scenario &scenario, StoryElementId element);

[[nodiscard]] TriggerReport reportOnTrigger(const History &history, StoryElementId element);

/// All of one condition's, in the order of time.
[[nodiscard]] std::vector<ConditionSample> samplesOf(const History &history, ConditionId condition);

} // namespace twinlane
