#pragma once

#include "core/scenario/Condition.h"

#include <utility>

namespace twinlane {

/// A condition at one of the steps at which its trigger was armed.
struct ConditionSample {
    Time time{};
    ConditionId condition;
    std::optional<float> value; ///< Of several triggering entities, the one that decides.
    bool holds = false;         ///< Before its edge and delay.
    bool passes = false;        ///< After them.
    bool isFirst = false;       ///< Since the trigger was armed.

    bool operator==(const ConditionSample &) const = default;
};

/// Keeps enough of the conditions' samples to tell their story: the first, every change of mind, the closest
/// approach, the last of each batch, and others at intervals.
class ConditionLog
{
public:
    explicit ConditionLog(const std::vector<Condition> &conditions);

    void offer(const ConditionSample &sample);
    /// Those since the last call. Each condition's are in the order of time.
    [[nodiscard]] std::vector<ConditionSample> take();

private:
    struct Watch {
        std::optional<Threshold> threshold;
        bool isClock = false;
        ConditionSample kept;
        ConditionSample latest;
        double leastShortfall = infinity;
        bool isClosing = false; ///< The latest is the closest yet.
    };

    void keep(Watch &watch, const ConditionSample &sample);

    Time m_interval; ///< For a value that changes. It grows with the number of conditions.
    std::vector<Watch> m_watches;
    std::vector<ConditionSample> m_samples;
};

} // namespace twinlane
