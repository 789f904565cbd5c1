#pragma once

#include "core/road/RoadNetwork.h"
#include "viewer/scenery/PackedMesh.h"

#include <functional>

namespace twinlane {

/// Past this many vertices, of 20 bytes each, markings, signs and objects are left out; past twice as many,
/// further roads too.
inline constexpr std::size_t sceneryVertexBudget = 8'000'000;

struct Scenery {
    std::vector<PackedMesh> chunks;
    std::vector<PackedMesh> details; ///< Markings and signs, apart since from afar they need not be drawn.
    Mesh overview;
    bool isComplete = true;
};

/// Everything that stands still. It may run on any thread, and gives up when `isCancelled` returns true.
[[nodiscard]] Scenery buildScenery(const RoadNetwork &network, const std::function<bool()> &isCancelled = {});

} // namespace twinlane
