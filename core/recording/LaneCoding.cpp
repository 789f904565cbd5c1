#include "core/recording/LaneCoding.h"

namespace twinlane::recording {

namespace {

/// They follow the columns of the setup.
enum Columns : Column { Counts = 3, RoadNames, Roads, Starts, Ends, LaneIds };

constexpr Range roadCount{0, 2'000'000};
constexpr Range sectionCount{0, 5'000'000};
constexpr Range lanesInSection{1, 256};
constexpr Range laneId{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

struct Section {
    std::size_t road = 0;
    double s = 0.0;
    double end = 0.0;
    std::vector<int> lanes;
};

struct LaneTable {
    std::vector<std::string> roads;
    std::vector<Section> sections;
};

void codeTable(auto &coder, auto &table)
{
    coder.list(Counts, table.roads, roadCount, [&](auto &name, std::size_t) { coder.text(RoadNames, name); });
    Series starts;
    Series ends;
    std::int64_t road = 0;
    coder.list(Counts, table.sections, sectionCount, [&](auto &section, std::size_t) {
        coder.integer(Roads, section.road, below(table.roads.size()), road);
        road = static_cast<std::int64_t>(section.road);
        coder.real(Starts, section.s, starts);
        coder.real(Ends, section.end, ends);
        require(section.s <= section.end);
        coder.list(Counts, section.lanes, lanesInSection, [&](auto &id, std::size_t) {
            coder.integer(LaneIds, id, laneId);
            require(id != 0);
        });
    });
}

RoadMap mapOf(const LaneTable &table)
{
    std::vector<Road> roads;
    roads.reserve(table.roads.size());
    for (const std::string &name : table.roads)
        roads.push_back({.id = name, .planView = {Geometry()}});
    for (const Section &stored : table.sections) {
        LaneSection &section = roads[stored.road].sections.emplace_back(LaneSection{stored.s, stored.end});
        for (const int id : stored.lanes)
            (id > 0 ? section.left : section.right).push_back({id});
    }
    RoadMap map;
    for (Road &road : roads) {
        if (road.sections.empty())
            road.sections.emplace_back();
        map.roads.add(std::move(road));
    }
    return map;
}

} // namespace

void encodeLanes(Encoder &encoder, const RoadNetwork &network)
{
    LaneTable table;
    for (const Road &road : network.roads())
        table.roads.push_back(road.id);
    const LaneSection *section = nullptr;
    for (std::size_t i = 0; i < network.lanes().size(); ++i) {
        const LaneNode &node = network.lanes()[LaneId(i)];
        if (node.section != section) {
            section = node.section;
            table.sections.push_back({node.roadId.index(), std::min(section->s, section->end), section->end});
        }
        table.sections.back().lanes.push_back(node.lane->id);
    }
    codeTable(encoder, table);
}

NamedLanes decodeLanes(Decoder &decoder)
{
    LaneTable table;
    codeTable(decoder, table);
    NamedLanes lanes{std::make_shared<RoadNetwork>(mapOf(table))};
    std::vector<std::size_t> sectionsSeen(table.roads.size());
    for (const Section &section : table.sections) {
        const std::size_t index = sectionsSeen[section.road]++;
        for (const int id : section.lanes)
            lanes.ids.push_back(lanes.network->lanes().find(RoadId(section.road), index, id));
    }
    return lanes;
}

} // namespace twinlane::recording
