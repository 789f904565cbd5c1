#pragma once

#include "core/bridge/Samples.h"

namespace twinlane::bridge {

/// Whether both versions of ROS take this as a whole name, like /a/b_2.
[[nodiscard]] bool isTopicName(std::string_view name);

/// With a slash at its start and none at its end, so the root is empty. Throws Refusal.
[[nodiscard]] std::string namespaceFrom(std::string_view text);

/// A namespace that resembles an agent's name, whatever that holds.
[[nodiscard]] std::string namespaceFor(std::string_view agent);

struct RobotTopics {
    explicit RobotTopics(const std::string &space);

    /// A coordinate frame's name that no other robot has.
    [[nodiscard]] std::string frame(std::string_view name) const;

    std::string prefix;
    std::string command;
    std::string odom;
    std::string scan;
    std::string fix;
    std::string ping;
    std::string pong;
};

/// A topic of this bus that the other bridges publish on theirs.
struct Relay {
    Kind kind = Kind::Odom;
    std::string topic;
    std::string target;

    /// Reads KIND:TOPIC or KIND:TOPIC=TARGET. Throws Refusal.
    [[nodiscard]] static Relay from(std::string_view text);
};

} // namespace twinlane::bridge
