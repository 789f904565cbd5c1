#pragma once

#include "core/roadwork/Draft.h"

#include <functional>

namespace twinlane::roadwork {

// Every edit only says which road ends come together. settle() makes junctions of that, or mends those there
// are.

/// A new, unsettled junction of these ends.
std::string tie(Draft &draft, const std::vector<RoadEnd> &ends);
/// The junction at this end, as unsettled. One is made of a free end, or of two that are linked.
std::string knotAt(Draft &draft, const RoadEnd &end);
void attach(Draft &draft, const RoadEnd &end, const std::string &junction);
/// Removes the junction, and frees all its arms.
void dissolve(Draft &draft, const std::string &junction, bool keepsFittings = false);

/// Whether Twinlane made it, and so may reshape it at will.
[[nodiscard]] bool isOwnJunction(const Draft &draft, const std::string &junction);
[[nodiscard]] double cornerRadiusOf(const Draft &draft, const std::string &junction);
void setCornerRadius(Draft &draft, const std::string &junction, double radius);

struct SettlingRules {
    /// For surveyed data, which must be built somehow. Otherwise what does not fit is refused.
    bool isLenient = false;
    /// Junctions with less road than this between them become one.
    double leastLength = 4.0;
    /// Roads that do not vanish that way, such as a roundabout's ring.
    std::set<std::string> kept;
    /// Told the share that is done, from time to time. It may throw to give up.
    std::function<void(double)> progress;
};

/// For each unsettled junction: merges it with those too near, trims its arms, and connects and fits them.
/// Where two arms are left they are linked directly, and one alone becomes a dead end. Returns, for each
/// junction that was merged into another, which.
std::map<std::string, std::string> settle(Draft &draft, const SettlingRules &rules = {});

} // namespace twinlane::roadwork
