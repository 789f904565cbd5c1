#pragma once

#include "core/bridge/Bus.h"

#include <functional>
#include <memory>

namespace twinlane::rosapp {

/// What differs between the programs for the two versions of ROS.
struct Flavour {
    std::string program;
    std::string description;
    std::string busOption; ///< Its value says which bus to join.
    std::string busHelp;
    /// The value is empty if the option is not given. Throws Refusal.
    std::function<std::unique_ptr<bridge::Bus>(const std::string &value, const std::string &nodeName)> join;
};

/// Gives the exit status.
[[nodiscard]] int runProgram(const Flavour &flavour, int argc, char **argv);

} // namespace twinlane::rosapp
