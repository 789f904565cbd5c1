#pragma once

#include "core/openpass/BuiltIn.h"
#include "tests/support/Stories.h"

namespace twinlane::test {

/// A sample in which a profile drives car A.
struct Cast {
    std::string profile = "Emergency braking";
    Sample sample;
    std::string catalog{openpass::builtInProfilesText()};
    std::string blueprint{openpass::builtInBlueprintText()};
    std::string traffic; ///< The project file's element.

    /// Changes the first occurrence in the catalog.
    Cast &with(const std::string &from, const std::string &to);
    Project load() const;

    History run(double until, std::uint64_t seed = 1) const;
};

/// The seconds at which the library first took control of car A, or -1.
double firstControlBy(const History &history, std::string_view library);

/// An openPASS experiment of ours on a straight road of three lanes. Returns its configuration.
/// `spawner` is "SpawnerPreRunCommon" or "SpawnerRuntimeCommon".
Path writeExperiment(const Scratch &folder, const std::string &spawner, double timeGap);

} // namespace twinlane::test
