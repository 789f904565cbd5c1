#pragma once

#include "app/cli/Commands.h"

namespace CLI {
class App;
}

namespace twinlane::cli {

struct PackOptions {
    std::string file;
    std::string out;
    InputOptions input;
};

CLI::App *addPack(CLI::App &app, PackOptions &options);
ExitStatus pack(const PackOptions &options);

} // namespace twinlane::cli
