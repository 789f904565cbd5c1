#include "viewer/scenery/JunctionMesh.h"

#include "core/road/CrossSection.h"
#include "viewer/scenery/RoadMesh.h"
#include "viewer/scenery/StreetColors.h"

namespace twinlane {

namespace {

using Chord = std::pair<Vec3, Vec3>;

/// Every side of every piece of the road's carriageway, and its kerbs.
void addCarriagewayEdges(std::vector<Chord> &edges, const Road &road)
{
    for (const LaneSection &section : road.sections) {
        const std::vector<double> stations = stationsOf(road, section);
        for (const int side : {1, -1}) {
            for (const Lane &lane : section.sideOf(side)) {
                std::optional<Chord> before;
                for (std::size_t i = 0; i < stations.size()
                                        && (lane.carriesCars() || lane.type == LaneType::Sidewalk
                                            || lane.type == LaneType::Shoulder);
                     ++i) {
                    const CrossSection cut(road, section, stations[i]);
                    const LaneSpan span = cut.span(lane.id);
                    // The asphalt reaches up to the kerb.
                    const Chord across = lane.carriesCars()
                                             ? Chord(cut.point(span.inner, span), cut.point(span.outer, span))
                                             : Chord(cut.planePoint(span.inner), cut.planePoint(span.inner));
                    edges.push_back(across);
                    if (before)
                        edges.insert(edges.end(),
                                     {{before->first, across.first}, {before->second, across.second}});
                    before = across;
                }
            }
        }
    }
}

/// The end of an arm from kerb to kerb, so that lanes which stop there have asphalt in front of them.
void addMouthEdges(std::vector<Chord> &edges, const Road &road, End end)
{
    const LaneSection &section = end == End::Start ? road.sections.front() : road.sections.back();
    const CrossSection cut(road, section, road.sAt(end));
    for (const int side : {1, -1}) {
        for (const Lane &lane : section.sideOf(side)) {
            if (lane.type == LaneType::Sidewalk)
                break;
            if (const LaneSpan span = cut.span(lane.id); lane.type != LaneType::None)
                edges.emplace_back(cut.planePoint(span.inner), cut.planePoint(span.outer));
        }
    }
}

/// The furthest point at which a ray from the centre crosses an edge.
std::optional<Vec3> outermostAlong(const std::vector<Chord> &edges, Vec2 center, Vec2 ray)
{
    std::optional<Vec3> outermost;
    double furthest = 0.0;
    for (const auto &[a, b] : edges) {
        const double sideOfA = ray.cross(a.xy() - center);
        const double sideOfB = ray.cross(b.xy() - center);
        if ((sideOfA > 0.0) == (sideOfB > 0.0))
            continue;
        const Vec3 crossing = lerp(a, b, sideOfA / (sideOfA - sideOfB));
        if (const double distance = ray.dot(crossing.xy() - center); distance > furthest) {
            furthest = distance;
            outermost = crossing;
        }
    }
    return outermost;
}

/// The fill is the junction's outline as seen from its middle, which keeps the rounded corners concave.
void addFill(MeshGrid &grid, const std::vector<Chord> &edges)
{
    Bounds bounds;
    for (const Chord &edge : edges)
        bounds.include(edge.first);
    const auto fromMiddle = [&](const Chord &edge) { return (edge.first - bounds.center()).xy().length(); };
    const Chord &nearest = *std::ranges::min_element(edges, {}, fromMiddle);
    // A roundabout keeps its island, and an interchange the ground between its ramps.
    if (fromMiddle(nearest) > 4.0 || bounds.size().xy().length() > 100.0 || bounds.size().z > 3.0)
        return;

    constexpr int rays = 120;
    const Vec3 sink{.z = -0.04};
    const Vec3 center = withZ(bounds.center().xy(), nearest.first.z);
    std::optional<Vec3> before = outermostAlong(edges, center.xy(), direction(0.0));
    for (int i = 1; i <= rays; ++i) {
        const std::optional<Vec3> after = outermostAlong(edges, center.xy(), direction(2 * pi * i / rays));
        if (before && after)
            grid.at(center).convex(std::array{center + sink, *before + sink, *after + sink},
                                   {street::asphalt, Layer::JunctionFill});
        before = after;
    }
}

} // namespace

void addJunctionFills(MeshGrid &grid, const RoadNetwork &network)
{
    struct Members {
        std::vector<const Road *> connectors;
        std::vector<std::pair<const Road *, End>> arms;
    };
    std::map<std::string_view, Members> junctions;
    for (const Road &road : network.roads()) {
        if (!road.junction.empty())
            junctions[road.junction].connectors.push_back(&road);
        for (const End end : {End::Start, End::Finish}) {
            if (road.linkAt(end).kind == RoadLink::Kind::Junction)
                junctions[road.linkAt(end).id].arms.emplace_back(&road, end);
        }
    }
    for (const auto &[id, members] : junctions) {
        std::vector<Chord> edges;
        for (const Road *road : members.connectors)
            addCarriagewayEdges(edges, *road);
        if (edges.empty())
            continue;
        for (const auto &[road, end] : members.arms)
            addMouthEdges(edges, *road, end);
        addFill(grid, edges);
    }
}

} // namespace twinlane
