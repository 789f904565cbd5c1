#pragma once

#include "app/cli/Commands.h"

namespace CLI {
class App;
}

namespace twinlane::cli {

struct CalibrateOptions {
    std::string project;
    std::string log;
    std::string robot; ///< Empty means the first.
    std::string command;
    std::string speed;
    bool json = false;
    bool write = false;
};

CLI::App *addCalibrate(CLI::App &app, CalibrateOptions &options);
ExitStatus calibrate(const CalibrateOptions &options);

} // namespace twinlane::cli
