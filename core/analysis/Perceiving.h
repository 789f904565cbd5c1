#pragma once

#include "core/history/History.h"

namespace twinlane {

/// What one sensor makes of one object, and why.
struct Percept {
    enum class Finding : std::uint8_t {
        Detected,
        Late,
        Missed,
        Hidden,
        OutOfRange,
        OutOfAngle,
        Unseen, ///< It is on another level, or the scenario hides it from sensors.
    };

    Finding finding = Finding::Unseen;
    AgentId occluder;
    double share = 0.0;    ///< Of its area that is in sight.
    double distance = 0.0; ///< From the sensor to its nearest point.
    double bearing = 0.0;  ///< Of its nearest corner from the sensor's axis, positive to the left.
};

/// As of the sensor's cycle. Nothing if the object is absent. Expects a sensor of the cycle's agent.
[[nodiscard]] std::optional<Percept> perceptOf(const History &history, const Cycle &cycle, std::size_t sensor,
                                               AgentId object);

} // namespace twinlane
