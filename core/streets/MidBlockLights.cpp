#include "core/road/Signs.h"
#include "core/streets/Signals.h"

#include <set>
#include <utility>

namespace twinlane::survey {

namespace {

constexpr double siteLength = 30.0;  ///< Lights this close to each other, or to a junction, belong together.
constexpr double shortestPart = 1.0; ///< Of a lane that is cut.
constexpr double shortestRunUp = 15.0; ///< Vehicles that come onto the map need this much before a light.

/// Other dynamic signals, such as those over a motorway's lanes, stop nobody.
bool stopsVehicles(const Signal &signal)
{
    constexpr std::array<std::string_view, 4> types{"1000001", "1000009", "1000010", "1000011"};
    return signal.dynamic && std::ranges::count(types, signal.type) > 0;
}

class Cutter
{
public:
    Cutter(const RoadNetwork &network, Streets &streets) : m_network(network), m_streets(streets)
    {
        for (const Junction &junction : network.map().junctions) {
            if (junction.direct)
                m_directJunctions.insert(junction.id);
        }
        for (const Road &road : network.roads()) {
            for (const SignalReference &reference : road.signalReferences) {
                if (isAtJunction(road, reference.s))
                    m_usedByJunctions.insert(reference.signalId);
            }
        }
    }

    std::vector<MidBlockSite> run()
    {
        std::vector<MidBlockSite> sites;
        for (std::size_t i = 0; i < m_network.roads().size(); ++i) {
            const RoadId road(i);
            double siteBegins = -infinity;
            for (const auto &[s, index] : lightsOn(m_network.road(road))) {
                if (s - siteBegins > siteLength) {
                    siteBegins = s;
                    sites.emplace_back();
                }
                addLight({road, index}, sites.back());
            }
        }
        std::erase_if(sites, [](const MidBlockSite &site) { return site.empty(); });
        return sites;
    }

private:
    [[nodiscard]] bool isAtJunction(const Road &road, double s) const
    {
        const auto isNear = [&](End end) {
            const RoadLink &link = road.linkAt(end);
            return link.kind == RoadLink::Kind::Junction && !m_directJunctions.contains(link.id)
                   && std::abs(s - road.sAt(end)) <= siteLength;
        };
        return !road.junction.empty() || isNear(End::Start) || isNear(End::Finish);
    }

    /// Each with its s, in that order.
    [[nodiscard]] std::set<std::pair<double, std::size_t>> lightsOn(const Road &road) const
    {
        std::set<std::pair<double, std::size_t>> lights;
        for (std::size_t i = 0; i < road.signals.size(); ++i) {
            const Signal &signal = road.signals[i];
            if (stopsVehicles(signal) && !isAtJunction(road, signal.s)
                && !m_usedByJunctions.contains(signal.id))
                lights.emplace(signal.s, i);
        }
        return lights;
    }

    /// A lane has one stop line in a site, however many heads it sees.
    void addLight(ApproachSignal found, MidBlockSite &site)
    {
        const Signal &signal = m_network.road(found.road).signals[found.index];
        const SegmentId segment = m_streets.segmentOfRoad[found.road.index()];
        for (const CorridorId id : std::vector(m_streets[segment].corridors)) {
            const Corridor &lane = m_streets[id];
            const auto [low, high] = std::minmax(lane.line.points().front().s, lane.line.points().back().s);
            const double along = lane.line.alongAtS(signal.s);
            const LinePoint point = lane.line.at(along);
            if (signal.s < low - shortestPart || signal.s > high + shortestPart
                || !appliesTo(signal.orientation, signal.validity, m_network.lanes()[point.lane].lane->id,
                              point.runsAlongS))
                continue;
            const auto known = std::ranges::find_if(site, [&](const MidBlockLight &light) {
                return light.corridor == id || std::ranges::count(lane.next, light.corridor) > 0;
            });
            if (known != site.end())
                site.push_back({found, known->corridor});
            else if (lane.line.length() > 2 * shortestPart
                     && (!lane.previous.empty() || along > shortestRunUp))
                site.push_back(
                    {found, cut(id, std::clamp(along, shortestPart, lane.line.length() - shortestPart))});
        }
    }

    /// Returns the part beyond the cut.
    CorridorId cut(CorridorId id, double along)
    {
        Corridor &first = m_streets[id];
        Corridor rest{.admits = first.admits, .line = first.line.part(along, first.line.length())};
        first.line = first.line.part(0.0, along);
        first.length = toDistance(first.line.length());
        for (const LinePoint &point : rest.line.points()) {
            if (std::ranges::count(first.line.points(), point.lane, &LinePoint::lane) == 0)
                std::erase(m_streets.corridorsOfLane[point.lane.index()], id);
        }
        const std::vector<CorridorId> onward = std::exchange(first.next, {});
        const CorridorId second = add(m_network, m_streets, std::move(rest));
        link(m_streets, id, second);
        for (const CorridorId next : onward) {
            std::erase(m_streets[next].previous, id);
            link(m_streets, second, next);
        }
        return second;
    }

    const RoadNetwork &m_network;
    Streets &m_streets;
    std::set<std::string_view> m_directJunctions;
    std::set<std::string_view> m_usedByJunctions; ///< The ids of signals, wherever they stand.
};

} // namespace

std::vector<MidBlockSite> cutAtLights(const RoadNetwork &network, Streets &streets)
{
    return Cutter(network, streets).run();
}

} // namespace twinlane::survey
