#pragma once

#include "core/road/RoadNetwork.h"
#include "core/xml/Element.h"

#include <memory>

namespace twinlane::opendrive {

/// What was read from the elements of one revision of a file without any problem, by their identities. They
/// hold only while that revision does.
struct Pieces {
    std::unordered_map<const xml::Node *, std::shared_ptr<const Road>> roads;
    std::unordered_map<const xml::Node *, std::shared_ptr<const Junction>> junctions;
};

/// Reads an <OpenDRIVE> element. A road that is unusable is reported and left out; the rest is kept.
/// Throws Refusal if the network is beyond the limits.
/// It takes over from `before` what has not changed since, and adds this revision's to `pieces`.
[[nodiscard]] std::shared_ptr<const RoadNetwork> readNetwork(const xml::Element &root, Problems &problems,
                                                             const Pieces &before, Pieces &pieces);

} // namespace twinlane::opendrive
