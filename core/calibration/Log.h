#pragma once

#include "core/base/Files.h"
#include "core/base/Problem.h"
#include "core/calibration/Series.h"

#include <map>
#include <stop_token>

namespace twinlane {
class History;
}

namespace twinlane::calibration {

/// What a real robot was told, and what it did. Times are by any one clock.
struct Log {
    /// By a bag's topic, or a table's column.
    using Channels = std::map<std::string, Series>;

    std::string file;
    Channels commands;
    Channels speeds;
    Problems problems; ///< Warnings only.
};

/// In all channels together.
inline constexpr std::size_t maxReadings = 10'000'000;

/// Thrown by whatever has been asked to stop.
struct Cancelled : std::exception {
};

// Each of these gives at least one channel of either kind, and none that is empty, or else throws Refusal.

/// A recording, a bag or a table, whichever its first bytes say. `robot` matters only to a recording.
[[nodiscard]] Log readLog(const Path &path, const std::string &robot, const std::stop_token &cancel = {});
[[nodiscard]] Log readTable(std::string bytes, const Path &path);
/// A ROS 1 bag of format 2.0. It is read from front to back without its index, up to any damage.
[[nodiscard]] Log readBag(std::istream &stream, const Path &path, const std::stop_token &cancel = {});
/// From the robot's ghost.
[[nodiscard]] Log logOf(const History &history, const std::string &robot, const std::string &file = {});

[[nodiscard]] bool hasGhost(const History &history, const std::string &robot);

} // namespace twinlane::calibration
