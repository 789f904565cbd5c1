#pragma once

#include "core/base/Lazy.h"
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
    SharedList<Road> roads; ///< With distinct ids.
    SharedList<Junction> junctions;
    std::vector<SignalController> controllers;
};

/// A map with its lane graph and spatial index. It is immutable, so threads share it. Both are made on first
/// use, which after an edit is on the simulation's thread.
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
    [[nodiscard]] const SharedList<Road> &roads() const { return m_map.roads; }
    [[nodiscard]] const Road &road(RoadId id) const { return m_map.roads[id.index()]; }
    /// By the file's text id.
    [[nodiscard]] RoadId findRoad(std::string_view id) const;
    [[nodiscard]] const LaneGraph &lanes() const
    {
        return m_lanes.get(m_map.roads, m_map.junctions, m_roadsById);
    }
    [[nodiscard]] const RoadIndex &index() const { return m_index.get(m_map.roads); }

    /// The surface point, with the reference line's heading. Nothing if the lane does not exist there.
    [[nodiscard]] std::optional<Pose> toWorld(const LanePlace &place) const;

private:
    RoadMap m_map;
    RoadTable m_roadsById;
    Lazy<LaneGraph> m_lanes;
    Lazy<RoadIndex> m_index;
};

} // namespace twinlane
