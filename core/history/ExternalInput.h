#pragma once

#include "core/base/Geometry.h"
#include "core/base/Id.h"
#include "core/base/Time.h"
#include "core/robot/Twist.h"

#include <array>
#include <variant>

namespace twinlane {

// What reaches a run from another program.

struct GivenPose {
    Pose pose;
    bool hasHeight = false; ///< Otherwise the agent follows the ground.
    Time within{};          ///< How long it takes to get there.

    bool operator==(const GivenPose &) const = default;
};

struct Release {
    bool operator==(const Release &) const = default;
};

/// Where the real robot is, in the map's frame, and what it was last told. No run depends on it.
struct Ghost {
    Pose pose;
    double speed = 0.0;
    double orderedSpeed = 0.0;

    bool operator==(const Ghost &) const = default;
};

/// The way of a command to a real robot, and of its odometry back.
enum class Hop : std::uint8_t { Source, Twinlane, Link, Reaction, Report };
inline constexpr std::array hops{Hop::Source, Hop::Twinlane, Hop::Link, Hop::Reaction, Hop::Report};

/// No run depends on it.
struct Delay {
    Hop hop = Hop::Source;
    double seconds = 0.0;

    bool operator==(const Delay &) const = default;
};

struct ExternalInput {
    /// Recordings store the index, so it may only grow at its end.
    using What = std::variant<Twist, GivenPose, Release, Ghost, Delay>;

    Time time{};   ///< Of the step whose motion it is the first to count for.
    AgentId agent; ///< An entity.
    What what;

    bool operator==(const ExternalInput &) const = default;
};

} // namespace twinlane
