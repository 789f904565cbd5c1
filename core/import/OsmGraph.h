#pragma once

#include "core/import/OsmDesign.h"
#include "core/roadwork/Chain.h"

namespace twinlane::import {

/// A stretch of road from one junction, end or change of design to the next.
struct Edge {
    WayDesign design;
    std::vector<OsmId> nodes; ///< In the direction of its forward traffic. The two ends differ.
    roadwork::Chain chain;
    Profile heights;
};

/// Cuts the ways where they meet, and joins them where nothing changes.
[[nodiscard]] std::vector<Edge> edgesOf(std::vector<Edge> ways);
/// Gives each edge its reference line. The nodes of a round roundabout are moved onto its circle.
void shapeEdges(std::vector<Edge> &edges, std::unordered_map<OsmId, Vec2> &places);
/// Raises or lowers the edges where they cross others of another layer, with ramps on either side.
void levelEdges(std::vector<Edge> &edges);

} // namespace twinlane::import
