#pragma once

#include "core/calibration/Log.h"

namespace twinlane::calibration {

/// Which of a log's channels count. One may be left empty if the log has no other.
struct Choice {
    std::string command;
    std::string speed;
};

/// An order to stand that a moving robot carried out.
struct Stop {
    std::size_t command = 0; ///< Its index.
    double time = 0.0;
    double end = 0.0;
    double speed = 0.0;    ///< At the order.
    double distance = 0.0; ///< From the order to the standstill, whichever way.
};

/// One command and one speed of a log, and what they show of the robot. Time counts from the first speed.
struct Trial {
    std::string file;
    Series commands; ///< Each differs from the one before, and the first holds from long ago.
    Series speeds;
    double topSpeed = 0.0;   ///< The highest that it keeps up, whichever way.
    double standstill = 0.0; ///< Less than this is noise.
    bool saturates = false;  ///< It stayed at its top speed although it was told to go faster.
    bool speedsUp = false;
    std::vector<Stop> stops;
    Problems problems;
};

/// A longer log is cut this many seconds after the first command to move.
inline constexpr double longestTrial = 1800.0;

/// Throws Refusal if the choice is not clear, or if the log shows nothing that could be fitted.
[[nodiscard]] Trial trialOf(const Log &log, const Choice &choice = {});

} // namespace twinlane::calibration
