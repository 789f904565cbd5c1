#pragma once

#include "core/road/Georeference.h"
#include "core/road/Junction.h"
#include "core/road/LaneGraph.h"
#include "core/road/Road.h"
#include "core/road/RoadIndex.h"

#include <optional>
#include <string_view>

namespace twinlane {

/// What an OpenDRIVE file holds, before anything is derived from it.
struct RoadMap {
    Georeference georeference;
    std::vector<Road> roads; ///< With distinct ids.
    std::vector<Junction> junctions;
    std::vector<SignalController> controllers;
};

/// A map with its lane graph and spatial index. It is immutable, so threads share it.
class RoadNetwork
{
public:
    explicit RoadNetwork(RoadMap map = {});
    RoadNetwork(const RoadNetwork &) = delete;
    RoadNetwork(RoadNetwork &&) = delete;
    RoadNetwork &operator=(const RoadNetwork &) = delete;
    RoadNetwork &operator=(RoadNetwork &&) = delete;
    ~RoadNetwork() = default;

    [[nodiscard]] const RoadMap &map() const { return m_map; }
    [[nodiscard]] const std::vector<Road> &roads() const { return m_map.roads; }
    [[nodiscard]] const Road &road(RoadId id) const { return m_map.roads[id.index()]; }
    /// By the file's text id.
    [[nodiscard]] RoadId findRoad(std::string_view id) const;
    [[nodiscard]] const LaneGraph &lanes() const { return m_lanes; }
    [[nodiscard]] const RoadIndex &index() const { return m_index; }

    /// The surface point, with the reference line's heading. Nothing if the lane does not exist there.
    [[nodiscard]] std::optional<Pose> toWorld(const LanePlace &place) const;

private:
    RoadMap m_map;
    RoadTable m_roadsById;
    LaneGraph m_lanes;
    RoadIndex m_index;
};

} // namespace twinlane
