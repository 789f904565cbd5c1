#pragma once

#include "core/base/SharedList.h"
#include "core/road/Junction.h"
#include "core/road/Road.h"

#include <array>
#include <string_view>
#include <unordered_map>

namespace twinlane {

/// One lane of one lane section.
using LaneId = Id<struct LaneTag>;
using RoadTable = std::unordered_map<std::string_view, RoadId>;

struct LaneEnd {
    LaneId lane;
    End end = End::Start;

    bool operator==(const LaneEnd &) const = default;
};

struct SectionEnd {
    RoadId road;
    std::size_t section = 0;
    End end = End::Start;
};

struct LaneNode {
    RoadId roadId;
    const Road *road = nullptr;
    const LaneSection *section = nullptr;
    const Lane *lane = nullptr;
    /// The lane ends that touch each End. They have no direction: each join is listed from both sides.
    std::array<std::vector<LaneEnd>, 2> joins;

    [[nodiscard]] const std::vector<LaneEnd> &joinsAt(End end) const
    {
        return joins.at(static_cast<std::size_t>(end));
    }
    [[nodiscard]] double length() const { return section->end - section->s; }
    /// Whether traffic may drive towards this end.
    [[nodiscard]] bool leadsTo(End end) const;
};

/// How lanes follow and flank each other. A link counts wherever the file states it: on either lane, or only
/// in the junction. Lanes that have no link at all are joined to one that they meet on a linked road.
class LaneGraph
{
public:
    /// Refers to the roads, which must outlive it.
    LaneGraph(const SharedList<Road> &roads, const SharedList<Junction> &junctions,
              const RoadTable &roadsById);

    [[nodiscard]] std::size_t size() const { return m_nodes.size(); }
    [[nodiscard]] const LaneNode &operator[](LaneId id) const { return m_nodes[id.index()]; }

    [[nodiscard]] LaneId find(RoadId road, std::size_t section, int laneId) const;
    /// Exactly where two sections meet, a lane of either counts.
    [[nodiscard]] LaneId find(const LanePlace &place) const;
    /// The lane this many lanes towards +t in the same section.
    [[nodiscard]] LaneId beside(LaneId id, int by) const;
    [[nodiscard]] SectionEnd endOf(RoadId road, End end) const;
    [[nodiscard]] std::vector<LaneId> lanesOf(const SectionEnd &at) const;

private:
    [[nodiscard]] End nearerEnd(RoadId road, const SectionEnd &to) const;
    [[nodiscard]] Vec3 centerAt(const LaneEnd &end) const;
    [[nodiscard]] std::vector<std::pair<SectionEnd, SectionEnd>>
    touchingSections(const RoadTable &roadsById) const;
    void joinStatedLinks(const SectionEnd &from, const SectionEnd &to);
    void joinUnlinked(const SectionEnd &from, const SectionEnd &to);
    void joinConnection(const Junction &junction, const Connection &connection, const RoadTable &roadsById);
    void join(const LaneEnd &a, const LaneEnd &b);

    const SharedList<Road> &m_roads;
    std::vector<LaneNode> m_nodes;
    /// For each road, the index of each section's first node. A section's left lanes come before its right.
    std::vector<std::vector<std::size_t>> m_firstNodes;
};

} // namespace twinlane
