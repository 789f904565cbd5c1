#pragma once

#include "core/profiles/Profiles.h"
#include "core/xml/Element.h"

namespace twinlane::openpass {

/// How often each alternative came up.
struct Tally {
    xml::Element list;   ///< The shares that were drawn from first. Null within a single profile.
    std::string subject; ///< A type of profile. Empty for plain values.
    std::map<std::string, int> counts; ///< The empty name counts the vehicles that lack the component.
};

struct Spread {
    xml::Element distribution;
    std::vector<double> values; ///< In rising order.
};

struct Sample {
    std::vector<Tally> tallies;
    std::vector<Spread> spreads;
};

/// Draws all that is random in a profile or a configuration, and in the profiles that this leads to, as runs
/// do.
[[nodiscard]] Sample sampleOf(const xml::Element &subject, const Profiles &profiles, int count,
                              std::uint64_t seed);

} // namespace twinlane::openpass
