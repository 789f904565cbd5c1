#pragma once

#include "core/base/Files.h"
#include "core/base/Problem.h"
#include "core/import/Import.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// The subcommands of twinlane-cli, as docs/command-line.md describes them. Each may throw Refusal, which
// means ExitStatus::Unusable.

namespace twinlane::cli {

enum class ExitStatus : std::uint8_t { Success = 0, FoundErrors = 1, Unusable = 2 };

struct InputOptions {
    std::vector<std::string> parameters; ///< NAME=VALUE
    std::vector<std::string> searchPaths;
};

/// An empty path leaves that file out.
struct ReportOptions {
    std::string trace;
    std::optional<double> traceEvery;
    std::string events;
    std::string summary;
};

struct RunOptions {
    std::string file;
    InputOptions input;
    std::optional<double> step;
    std::optional<double> until;
    std::optional<std::uint64_t> seed;
    std::optional<int> vehicles;
    std::optional<int> pedestrians;
    int threads = 1;
    std::optional<double> pace;
    bool profile = false;
    ReportOptions reports;
    std::string record;
    std::optional<int> runs;
    std::string openPassOutput;
    std::string feed; ///< A recording whose external inputs are given again.
};

struct ServeOptions {
    RunOptions run;
    std::string address = "127.0.0.1";
    std::optional<std::uint16_t> port;
    std::string tokenFile;
    std::optional<double> sampleTime;
    std::optional<double> patience;
    bool isTwin = false;
    std::string robot; ///< Empty means the first.
    std::optional<double> watchdog;
};

struct ReplayOptions {
    std::string recording;
    ReportOptions reports;
};

struct CheckOptions {
    std::vector<std::string> files;
    InputOptions input;
    bool json = false;
};

struct LocateOptions {
    std::string road;
    std::string toWorld;
    std::string toRoad;
};

struct EditOptions {
    std::string file;
    std::vector<std::pair<std::string, std::string>> assignments;
    std::string out;
};

struct ImportOptions {
    std::string file; ///< Empty for a grid city.
    import::GridCity city;
    bool keepsLeft = false;
    std::string out;
};

/// An empty text or value leaves what the project says.
struct AlignOptions {
    std::string file;
    std::string survey;
    std::string system;
    std::optional<double> heightOffset;
    std::string marks;
    std::string distances;
    bool isTapeLevel = false;
    std::string fit;
    std::optional<double> tolerance;
    std::optional<double> heightTolerance;
    std::optional<double> distanceTolerance;
    bool json = false;
    std::string report;
    std::string csv;
};

ExitStatus run(const RunOptions &options);
ExitStatus serveRun(const ServeOptions &options);
ExitStatus replay(const ReplayOptions &options);
ExitStatus check(const CheckOptions &options);
ExitStatus locate(const LocateOptions &options);
ExitStatus edit(const EditOptions &options);
ExitStatus importMap(const ImportOptions &options);
ExitStatus align(const AlignOptions &options);

} // namespace twinlane::cli
