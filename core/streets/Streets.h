#pragma once

#include "core/road/RoadNetwork.h"
#include "core/streets/BandIndex.h"
#include "core/streets/SignalPlan.h"

#include <memory>
#include <mutex>

namespace twinlane {

/// The corridors that one light governs.
struct SignalGroup {
    SignalGroupName name;
    SegmentId junction;
    std::vector<CorridorId> corridors;
};

/// One of the file's dynamic signals, and the group whose light it shows.
struct SignalHead {
    RoadId road;
    std::size_t signal = 0; ///< Its index among the road's.
    SignalGroupId group;
};

/// A junction, any of which can be given signals, or lights in mid-block.
struct SignalSite {
    SegmentId junction;
    std::vector<SignalGroupId> groups;
    std::vector<SignalHead> heads; ///< With none, the junction goes by right of way unless the user plans it.
    SignalPlan inferredPlan;
};

struct CorridorPlace {
    CorridorId corridor;
    Distance offset = 0;
};

/// A road network as traffic sees it: corridors, and all that is inferred about them from the geometry and
/// the signs. It is immutable, so runs and threads share it.
struct Streets {
    std::vector<Corridor> corridors;
    std::vector<Segment> segments;
    std::vector<SignalGroup> signalGroups;
    std::vector<SignalSite> signalSites;
    std::vector<Bay> bays;
    BandIndex bands;
    std::vector<SegmentId> segmentOfRoad;
    /// For each lane of the network's graph, the corridors that follow it.
    std::vector<std::vector<CorridorId>> corridorsOfLane;

    [[nodiscard]] const Corridor &operator[](CorridorId id) const { return corridors[id.index()]; }
    [[nodiscard]] Corridor &operator[](CorridorId id) { return corridors[id.index()]; }
    [[nodiscard]] const Segment &operator[](SegmentId id) const { return segments[id.index()]; }
    [[nodiscard]] const SignalGroup &operator[](SignalGroupId id) const { return signalGroups[id.index()]; }
    [[nodiscard]] const Bay &operator[](BayId id) const { return bays[id.index()]; }

    /// The nearest point of a corridor that follows this lane. Its corridor is null if there is none.
    [[nodiscard]] CorridorPlace find(const RoadNetwork &network, const LanePlace &place) const;
    /// The offset on `to` that is level with this one on `from`. Expects corridors of the same road.
    [[nodiscard]] Distance levelWith(CorridorId from, Distance offset, CorridorId to) const;
};

[[nodiscard]] Streets surveyStreets(const RoadNetwork &network);

/// Null if no streams of traffic cross at the junction of this id.
[[nodiscard]] const SignalSite *signalSiteOf(const Streets &streets, std::string_view junction);

/// Whether ids and offsets mean the same in both.
[[nodiscard]] bool haveTheSameCorridors(const Streets &a, const Streets &b);

/// Surveys a network when it is first needed, and once, whichever thread asks.
class LazyStreets
{
public:
    explicit LazyStreets(std::shared_ptr<const RoadNetwork> network) : m_network(std::move(network)) {}

    [[nodiscard]] std::shared_ptr<const Streets> get() const;

private:
    std::shared_ptr<const RoadNetwork> m_network;
    mutable std::once_flag m_once;
    mutable std::shared_ptr<const Streets> m_streets;
};

} // namespace twinlane
