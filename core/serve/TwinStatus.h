#pragma once

#include "core/history/ExternalInput.h"

#include <array>
#include <optional>
#include <vector>

namespace twinlane::serve {

/// In the order in which they must answer.
enum class Check : std::uint8_t { Simulation, Lidar, Bridge, Robot, Source };
inline constexpr std::size_t checkCount = 5;

enum class StopCause : std::uint8_t { User, SourceSilent, LinkSilent, ScriptDone, TwinStuck, TwinBehind };

/// Commands that come from Twinlane itself.
struct Script {
    struct Leg {
        double seconds = 0.0;
        Twist twist;
    };

    std::vector<Leg> legs;
    int rounds = 1;
};

/// In seconds.
struct DelayFigures {
    std::size_t count = 0;
    double median = 0.0;
    double p99 = 0.0;
    double most = 0.0;

    [[nodiscard]] static DelayFigures of(std::vector<double> delays);
};

struct TwinStatus {
    /// A check counts only when all before it do.
    std::size_t checksPassed = 0;
    bool isArmed = false;
    bool isBlocked = false; ///< By the emergency stop.
    std::optional<StopCause> cause;
    double gap = 0.0;
    double realSpeed = 0.0;
    double twinSpeed = 0.0;
    std::array<DelayFigures, hops.size()> delays;

    [[nodiscard]] bool isReady() const { return checksPassed == checkCount; }
};

} // namespace twinlane::serve
