#include "core/streets/Streets.h"

#include "core/streets/Signals.h"

namespace twinlane {

namespace {

/// Numbers the segments, and gives each road's.
void addSegments(const RoadNetwork &network, Streets &streets)
{
    std::unordered_map<std::string_view, SegmentId> junctions;
    for (const Road &road : network.roads()) {
        const bool isJunction = !road.junction.empty();
        const SegmentId fresh(streets.segments.size());
        const SegmentId id = isJunction ? junctions.try_emplace(road.junction, fresh).first->second : fresh;
        if (id == fresh)
            streets.segments.push_back({isJunction ? road.junction : road.id, isJunction});
        streets.segments[id.index()].bounds.include(
            network.index().bounds(RoadId(streets.segmentOfRoad.size())));
        streets.segmentOfRoad.push_back(id);
    }
}

} // namespace

CorridorPlace Streets::find(const RoadNetwork &network, const LanePlace &place) const
{
    const LaneId lane = network.lanes().find(place);
    if (!lane)
        return {};
    const Vec2 point = laneCenter(network.lanes(), lane, place.s, true).position.xy();
    CorridorPlace found;
    double least = infinity;
    for (const CorridorId id : corridorsOfLane[lane.index()]) {
        const Centerline &line = (*this)[id].line;
        const double along = line.nearest(point);
        if (const double distance = (line.at(along).position.xy() - point).length(); distance < least) {
            least = distance;
            found = {id, toDistance(along)};
        }
    }
    return found;
}

Distance Streets::levelWith(CorridorId from, Distance offset, CorridorId to) const
{
    return toDistance((*this)[to].line.alongAtS((*this)[from].line.at(toMetres(offset)).s));
}

Streets surveyStreets(const RoadNetwork &network)
{
    Streets streets;
    streets.corridorsOfLane.resize(network.lanes().size());
    addSegments(network, streets);
    survey::layCarriageways(network, streets);
    survey::closeGaps(streets);
    const std::vector<survey::MidBlockSite> midBlock = survey::cutAtLights(network, streets);
    survey::layWalkways(network, streets);
    survey::setSpeedLimits(network, streets);
    survey::surveyBands(streets);
    survey::findConflicts(streets);
    survey::settleRightOfWay(network, streets);
    const std::vector<survey::Arm> arms = survey::findSignalSites(network, streets, midBlock);
    survey::markKeepClear(streets);
    survey::findSides(network, streets);
    survey::pruneDeadEnds(streets);
    survey::inferSignalPlans(streets, arms);
    survey::findBays(network, streets);
    return streets;
}

std::shared_ptr<const Streets> LazyStreets::get() const
{
    std::call_once(m_once, [this] { m_streets = std::make_shared<Streets>(surveyStreets(*m_network)); });
    return m_streets;
}

CorridorId survey::add(const RoadNetwork &network, Streets &streets, Corridor corridor)
{
    const CorridorId id(streets.corridors.size());
    const LaneNode &first = network.lanes()[corridor.line.points().front().lane];
    corridor.length = std::max(toDistance(corridor.line.length()), 1);
    corridor.keepsLeft = first.road->leftHandTraffic;
    corridor.segment = streets.segmentOfRoad[first.roadId.index()];
    streets.segments[corridor.segment.index()].corridors.push_back(id);
    for (const LinePoint &point : corridor.line.points()) {
        std::vector<CorridorId> &ofLane = streets.corridorsOfLane[point.lane.index()];
        if (corridor.kind != CorridorKind::Crossing && (ofLane.empty() || ofLane.back() != id))
            ofLane.push_back(id);
    }
    streets.corridors.push_back(std::move(corridor));
    return id;
}

void survey::link(Streets &streets, CorridorId from, CorridorId to)
{
    streets[from].next.push_back(to);
    streets[to].previous.push_back(from);
}

const SignalSite *signalSiteOf(const Streets &streets, std::string_view junction)
{
    const auto found = std::ranges::find_if(
        streets.signalSites, [&](const SignalSite &site) { return streets[site.junction].id == junction; });
    return found == streets.signalSites.end() ? nullptr : &*found;
}

bool haveTheSameCorridors(const Streets &a, const Streets &b)
{
    const auto isSame = [](const Corridor &one, const Corridor &other) {
        return one.length == other.length && one.next == other.next
               && (one.line.front() - other.line.front()).length() < 0.01;
    };
    return std::ranges::equal(a.corridors, b.corridors, isSame)
           && std::ranges::equal(a.bays, b.bays, {}, &Bay::lane, &Bay::lane);
}

} // namespace twinlane
