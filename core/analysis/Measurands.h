#pragma once

#include "core/history/History.h"

namespace twinlane {

/// Something that can be plotted over time. It names its agents, so it means the same in any run.
struct Measurand {
    enum class Kind : std::uint8_t {
        OwnSpeed,
        OwnAcceleration,
        Heading,
        LaneOffset,
        Accelerator,
        Brake,
        SteeringWheel,
        Gear,
        Output, ///< One of the values on a component's output.
        Gap,
        Headway,
        Ttc,
        Condition,
    };

    Kind kind = Kind::OwnSpeed;
    std::string agent; ///< For a condition, what to call it.
    std::string other;
    std::size_t output = 0; ///< Among the agent's.
    std::size_t value = 0;  ///< Among the output's.
    ElementRef condition;

    bool operator==(const Measurand &) const = default;
};

struct Measurement {
    Time time{};
    double value = 0.0; ///< In SI units. Not finite where there is none.
};

/// From `from` to `to`, about `interval` apart. A condition has its own times. Empty if the run has no such
/// thing.
[[nodiscard]] std::vector<Measurement> measureOver(const History &history, const Measurand &what, Time from,
                                                   Time to, Time interval);

} // namespace twinlane
