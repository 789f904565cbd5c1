#pragma once

#include "app/cli/Commands.h"
#include "core/project/Project.h"

namespace twinlane::cli {

[[nodiscard]] LoadOptions loadOptionsOf(const InputOptions &options);
[[nodiscard]] Project load(const std::string &file, const InputOptions &options);

/// To standard error.
void print(const Problems &problems);

} // namespace twinlane::cli
